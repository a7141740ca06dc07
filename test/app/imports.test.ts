import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

const FORBIDDEN = [
  ['src/newcomer', '../store/store.ts'],
  ['src/engine', 'node:fs'],
  ['src/engine', '../support/clock.ts'],
  ['src/discord', '../store/store.ts'],
  ['src/discord', '../play/core/context.ts'],
  ['src/discord', 'better-sqlite3'],
  ['src/discord/board', '../../engine/deal.ts'],
  ['src/discord/board', '../../solver/search.ts'],
  ['src/discord/transport', '../board/message.ts'],
  ['src/discord/transport', '../../play/index.ts'],
  ['src/discord/transport', '../../words/index.ts'],
  ['src/discord/message', '../board/message.ts'],
  ['src/discord/board', '../review/controls.ts'],
  ['src/discord/board', '../../words/en/index.ts'],
  ['src/play/scores', '../game/games.ts'],
  ['src/words/en', '../../discord/message/text.ts'],
  ['commands', '../src/play/game/games.ts'],
  ['src/play', 'discord.js'],
  ['src/render', '../play/index.ts'],
  ['src/stand-in', '../engine/cards.ts'],
];

test('lint refuses each import that runs the wrong way', () => {
  const folder = scratch();
  copyFileSync('biome.json', join(folder, 'biome.json'));
  const files = [...FORBIDDEN, ['src/discord', '../play/index.ts']].map(([from, to], index) => {
    const file = `${from}/case-${index}.ts`;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `export { thing } from '${to}';\n`);
    return file;
  });
  const args = [
    resolve('node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--vcs-enabled=false',
    '--reporter=github',
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const refused = stdout
    .split('\n')
    .filter((line) => line.includes('noRestrictedImports'))
    .join()
    .replaceAll(sep, '/');
  expect(files.filter((file) => refused.includes(file))).toEqual(files.slice(0, -1));
});
