import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../src/discord/context.ts';
import { daily as play, showStandings } from '../src/discord/daily/controls.ts';

export const daily: Subcommand = {
  data: {
    name: 'daily',
    description: 'Play today’s deal, the same for everyone, or see its standings',
    options: [
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'standings',
        description: 'Only read the standings, of today and earlier days',
      },
    ],
  },
  run: (context, options) => (options.getBoolean('standings') ? showStandings(context) : play(context)),
};
