// What the soak and the click benchmark share: the built bot, a crowd, and deals with known wins.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseControl } from '../../src/discord/message/custom-id.ts';
import { openingOf } from '../../src/engine/deal.ts';
import type { DealNumber } from '../../src/engine/deal-number.ts';
import type { Move } from '../../src/engine/rules.ts';
import type { BoardRef } from '../../src/play/board/mid-end.ts';
import { solve } from '../../src/solver/search.ts';
import type { Actor, Message, StandIn } from '../../src/stand-in/stand-in.ts';
import { type BotProcess, BUILT, spawnBot } from './bot-process.ts';
import { killFamily } from './family.ts';

export interface Solved {
  readonly deal: DealNumber;
  readonly line: readonly Move[];
}

export function solvedDeals(count: number): Solved[] {
  const solved: Solved[] = [];
  for (let number = 1; solved.length < count; number++) {
    const deal = String(number);
    const solution = solve(openingOf(deal));
    if (solution.verdict === 'winnable') solved.push({ deal, line: solution.moves });
  }
  return solved;
}

/** A folder that is removed when the script ends. */
export function workFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'scorpion-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const crowd = (size: number): Actor[] =>
  Array.from({ length: size }, (_, index) => ({
    user: { id: String(1000 + index), name: `Player ${index + 1}` },
    guildId: String(100 + (index % 4)),
    channelId: String(200 + index),
  }));

/** Starts the built bot, or another script, against the stand-in. It never outlives this script. */
export async function launch(
  folder: string,
  discord: StandIn,
  args = [BUILT],
  settings: Record<string, string> = {},
): Promise<BotProcess> {
  const bot = spawnBot(
    folder,
    {
      DISCORD_TOKEN: 'load-test',
      DISCORD_API_URL: discord.apiUrl,
      DISCORD_CDN_URL: discord.cdn.url,
      RATE_LIMITS: 'off',
      ...settings,
    },
    args,
  );
  const kill = (): void => killFamily(bot);
  process.on('exit', kill);
  bot.exited.then(() => process.off('exit', kill));
  await bot.says(/"Ready"/);
  return bot;
}

/** The game and revision that a board shows. */
export function refOf(board: Message): BoardRef {
  const id = board.components
    .flatMap((row) => row.components)
    .findLast(({ custom_id }) => /:(more|review):/.test(custom_id ?? ''));
  const control = parseControl(id?.custom_id ?? '', []);
  if (control?.name !== 'more' && control?.name !== 'review')
    throw new Error(`Not a board: ${board.content}`);
  return control.fields;
}

export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(share * (samples.length - 1))] ?? Number.NaN;
}
