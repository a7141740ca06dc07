import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../src/discord/context.ts';
import { startNumberedPuzzle, startPuzzle } from '../src/discord/puzzle/controls.ts';
import { PUZZLE_LEVELS } from '../src/play/index.ts';
import { described } from './described.ts';

export const puzzle: Subcommand = {
  data: {
    ...described('puzzle', ({ commands }) => commands.puzzle.about),
    options: [
      {
        ...described('level', ({ commands }) => commands.puzzle.level),
        type: ApplicationCommandOptionType.Integer,
        min_value: Math.min(...PUZZLE_LEVELS),
        max_value: Math.max(...PUZZLE_LEVELS),
      },
      // A string, so that a whole share can be pasted.
      {
        ...described('number', ({ commands }) => commands.puzzle.number),
        type: ApplicationCommandOptionType.String,
      },
    ],
  },
  run(context, options) {
    const level = PUZZLE_LEVELS.find((each) => each === options.getInteger('level'));
    const typed = options.getString('number');
    return typed === null ? startPuzzle(context, level) : startNumberedPuzzle(context, typed, level);
  },
};
