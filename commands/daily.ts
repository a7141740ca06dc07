import type { Subcommand } from '../src/discord/call.ts';
import { daily as run } from '../src/discord/controls/daily.ts';

export const daily: Subcommand = {
  data: { name: 'daily', description: 'Play today’s deal, the same for everyone, or see its standings' },
  run,
};
