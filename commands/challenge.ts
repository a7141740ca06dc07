import { postChallenge } from '../src/discord/challenge/controls.ts';
import type { Subcommand } from '../src/discord/context.ts';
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
    const asked = readDeal(context, options);
    if (asked.kind === 'refused') return context.answer.post(asked.note);
    return postChallenge(context, {
      friend: friend?.id,
      deal: asked.deal,
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      closes: readChoice(options, 'closes', TERMS),
    });
  },
};
