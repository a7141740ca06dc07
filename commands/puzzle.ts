import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../src/discord/context.ts';
import { note } from '../src/discord/message/post.ts';
import { startNumberedPuzzle, startPuzzle } from '../src/discord/puzzle/controls.ts';
import { openFive } from '../src/discord/puzzle/five-controls.ts';
import { puzzleButton } from '../src/discord/puzzle/messages.ts';
import { PUZZLE_LEVELS } from '../src/play/index.ts';
import { readText } from '../src/reader/index.ts';
import { described } from './described.ts';
import { flagOption } from './options.ts';
import { nameIgnored } from './pasted.ts';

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
      // The option is a string, so that a player can paste the whole message in which a puzzle was shared.
      {
        ...described('number', ({ commands }) => commands.puzzle.number),
        type: ApplicationCommandOptionType.String,
      },
      flagOption('daily', ({ commands }) => commands.puzzle.daily),
    ],
  },
  async run(context, options) {
    const level = PUZZLE_LEVELS.find((each) => each === options.getInteger('level'));
    const typed = options.getString('number');
    if (options.getBoolean('daily')) {
      await openFive(context);
      return nameIgnored(context, { level, number: typed });
    }
    if (typed === null) return startPuzzle(context, level);
    const reading = readText(typed);
    if (reading.kind === 'puzzle' || reading.kind === 'number')
      return startNumberedPuzzle(context, reading.digits, level);
    const { words, answer } = context;
    const why = reading.kind === 'unclear' ? words.puzzle.notANumber : words.puzzle.isADeal;
    return answer.post(note(why, puzzleButton(words)));
  },
};
