import type { Subcommand } from '../src/discord/context.ts';
import { playDaily, showStandings } from '../src/discord/daily/controls.ts';
import { described } from './described.ts';
import { flagOption } from './options.ts';

export const daily: Subcommand = {
  data: {
    ...described('daily', ({ commands }) => commands.daily.about),
    options: [flagOption('standings', ({ commands }) => commands.daily.standings)],
  },
  run: (context, options) => (options.getBoolean('standings') ? showStandings(context) : playDaily(context)),
};
