import { postChallenge } from '../src/discord/challenge/controls.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { puzzlePointer } from '../src/discord/puzzle/messages.ts';
import type { DealNumber } from '../src/engine/deal-number.ts';
import { DIFFICULTIES } from '../src/engine/grade.ts';
import { type ChallengeView, Refusal, TERMS } from '../src/play/index.ts';
import { described } from './described.ts';
import { choiceOption, readChoice, userOption } from './options.ts';
import { dealOption, readDealOption } from './pasted.ts';

/** Here a code stands for its deal, unless that is still sealed. */
function dealOf({ title, closesAt }: ChallengeView): DealNumber {
  if (title.kind !== 'deal') throw new Refusal('tournament-sealed', closesAt);
  return title.deal;
}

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
    const asked = readDealOption(context, options.getString('deal'));
    if (asked.kind === 'refused') return context.answer.post(asked.note);
    if (asked.kind === 'puzzle') return context.answer.post(puzzlePointer(context.words, asked.digits));
    return postChallenge(context, {
      friend: friend?.id,
      deal: asked.kind === 'deal' ? asked.deal : dealOf(asked.challenge),
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      closes: readChoice(options, 'closes', TERMS),
    });
  },
};
