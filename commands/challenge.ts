import { postChallenge } from '../src/discord/challenge/controls.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import { DIFFICULTIES } from '../src/engine/grade.ts';
import { Refusal, TERMS } from '../src/play/index.ts';
import { described } from './described.ts';
import { choiceOption, dealOption, readChoice, readDeal, userOption } from './options.ts';

export const challenge: Subcommand = {
  data: {
    ...described('challenge', ({ commands }) => commands.challenge.about),
    options: [
      userOption('friend', ({ commands }) => commands.challenge.friend),
      dealOption(({ commands }) => commands.challenge.deal),
      choiceOption(
        'difficulty',
        ({ commands }) => commands.challenge.difficulty,
        DIFFICULTIES,
        ({ common }, grade) => common.grades[grade],
      ),
      choiceOption(
        'closes',
        ({ commands }) => commands.challenge.closes,
        TERMS,
        ({ commands }, term) => commands.challenge.terms[term],
      ),
    ],
  },
  run(context, options) {
    const friend = options.getUser('friend');
    if (friend?.bot) throw new Refusal('challenge-bot');
    const deal = readDeal(options);
    if (!deal.ok) return context.answer.post(badDealNote(context.words, deal.problem));
    return postChallenge(context, {
      friend: friend?.id,
      deal: deal.value,
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      closes: readChoice(options, 'closes', TERMS),
    });
  },
};
