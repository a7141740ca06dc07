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
import { dealOption, readDealOption } from './pasted.ts';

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
  run(context, options) {
    const asked = readDealOption(context, options.getString('deal'));
    if (asked.kind === 'refused') return context.answer.post(asked.note);
    const isTogether = options.getBoolean('together');
    if (asked.kind === 'puzzle') {
      return isTogether
        ? context.answer.post(puzzlePointer(context.words, asked.digits))
        : startNumberedPuzzle(context, asked.digits);
    }
    if (asked.kind === 'challenge') {
      return isTogether
        ? context.answer.post(note(context.words.sharedBoard.notChallenge))
        : accept(context, asked.challenge.id, 'code');
    }
    return (isTogether ? openSharedBoard : startGame)(context, {
      deal: asked.deal,
      difficulty: readChoice(options, 'difficulty', DIFFICULTY_CHOICES),
      private: options.getBoolean('private') ?? undefined,
    });
  },
};

export const resume: Subcommand = {
  data: described('resume', ({ commands }) => commands.resume),
  run: (context) => resumeAnyGame(context),
};
