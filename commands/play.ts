import { startGame } from '../src/discord/board/start.ts';
import { accept } from '../src/discord/challenge/controls.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { note } from '../src/discord/message/post.ts';
import { startNumberedPuzzle } from '../src/discord/puzzle/controls.ts';
import { puzzlePointer } from '../src/discord/puzzle/messages.ts';
import { openSharedBoard, resumeAnyGame } from '../src/discord/shared-board/start.ts';
import { DIFFICULTY_CHOICES } from '../src/play/index.ts';
import { described } from './described.ts';
import { choiceOption, flagOption, readChoice } from './options.ts';
import { dealOf, dealOption, nameIgnored, readDealOption } from './pasted.ts';

export const play: Subcommand = {
  data: {
    ...described('play', ({ commands }) => commands.play.about),
    options: [
      dealOption(({ commands }) => commands.play.deal),
      choiceOption(
        'difficulty',
        ({ commands }) => commands.play.difficulty,
        DIFFICULTY_CHOICES,
        ({ commands, common }, grade) =>
          grade === 'any' ? commands.play.anyDifficulty : common.grades[grade],
      ),
      flagOption('private', ({ commands }) => commands.play.private),
      flagOption('together', ({ commands }) => commands.play.together),
    ],
  },
  async run(context, options) {
    const { words, answer } = context;
    const asked = readDealOption(context, options.getString('deal'));
    if (asked.kind === 'refused') return answer.post(asked.note);
    const difficulty = readChoice(options, 'difficulty', DIFFICULTY_CHOICES);
    const request = { difficulty, private: options.getBoolean('private') ?? undefined };

    if (options.getBoolean('together')) {
      if (asked.kind === 'puzzle') return answer.post(puzzlePointer(words, asked.digits));
      if (asked.kind === 'challenge' && !asked.challenge.isClosed)
        return answer.post(note(words.sharedBoard.notChallenge));
      const deal = asked.kind === 'deal' ? asked.deal : dealOf(asked.challenge);
      await openSharedBoard(context, { ...request, deal });
      return nameIgnored(context, { difficulty: deal && difficulty });
    }
    // A free game takes `difficulty` and `private`, and its board says so itself if the deal overrules one. A
    // late daily, a puzzle and a challenge take neither, so they are followed by a note.
    if (asked.kind === 'deal' && !context.player.isLateDeal(asked.deal))
      return startGame(context, { ...request, deal: asked.deal });
    if (asked.kind === 'deal') await startGame(context, { deal: asked.deal });
    else if (asked.kind === 'puzzle') await startNumberedPuzzle(context, asked.digits);
    else await accept(context, asked.challenge.id, 'code');
    return nameIgnored(context, { difficulty, private: request.private === false });
  },
};

export const resume: Subcommand = {
  data: described('resume', ({ commands }) => commands.resume),
  run: (context) => resumeAnyGame(context),
};
