import { resumeGame, startGame } from '../src/discord/board/start.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import { DIFFICULTY_CHOICES } from '../src/play/index.ts';
import { described } from './described.ts';
import { choiceOption, dealOption, flagOption, readChoice, readDeal } from './options.ts';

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
    ],
  },
  run(context, options) {
    const deal = readDeal(options);
    if (!deal.ok) return context.answer.post(badDealNote(context.words, deal.problem));
    return startGame(context, {
      deal: deal.value,
      difficulty: readChoice(options, 'difficulty', DIFFICULTY_CHOICES),
      private: options.getBoolean('private') ?? undefined,
    });
  },
};

export const resume: Subcommand = {
  data: described('resume', ({ commands }) => commands.resume),
  run: (context) => resumeGame(context),
};
