import { postChallenge } from '../src/discord/challenge/controls.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { personFrom } from '../src/discord/message/names.ts';
import { puzzlePointer } from '../src/discord/puzzle/messages.ts';
import { DIFFICULTIES } from '../src/engine/grade.ts';
import { Refusal, TERMS } from '../src/play/index.ts';
import { described } from './described.ts';
import { choiceOption, readChoice, userOption } from './options.ts';
import { dealOf, dealOption, nameIgnored, readDealOption } from './pasted.ts';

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
  async run(context, options) {
    const friend = options.getUser('friend');
    if (friend?.bot) throw new Refusal('challenge-bot');
    const asked = readDealOption(context, options.getString('deal'));
    if (asked.kind === 'refused') return context.answer.post(asked.note);
    if (asked.kind === 'puzzle') return context.answer.post(puzzlePointer(context.words, asked.digits));
    const deal = asked.kind === 'deal' ? asked.deal : dealOf(asked.challenge);
    const difficulty = readChoice(options, 'difficulty', DIFFICULTIES);
    await postChallenge(context, {
      friend: friend?.id,
      invited: friend
        ? personFrom(friend, options.getMember('friend'), context.interaction.guildId)
        : undefined,
      deal,
      difficulty,
      closes: readChoice(options, 'closes', TERMS),
    });
    return nameIgnored(context, { difficulty: deal && difficulty });
  },
};
