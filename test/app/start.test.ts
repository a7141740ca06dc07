// What `npm start` and `npm run cli` run, in a copy of the checkout that has only the production dependencies.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot, spawnBot } from '../../scripts/lib/bot-process.ts';
import { dockerSettings, systemdSettings } from '../../scripts/lib/recipes.ts';
import { scratch } from '../support/scratch.ts';

function copyCheckout() {
  const folder = scratch();
  for (const path of ['package.json', 'tsconfig.json', 'src', 'commands', 'scripts'])
    cpSync(fromRoot(path), join(folder, path), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(fromRoot(`node_modules/${name}`), link, 'junction');
  }
  const start = () => spawnBot(folder, {}, ['scripts/start.js', 'deal', '5']).exited;
  return { start, at: (path) => join(folder, path) };
}

test('each start runs the source as it is now, or nothing at all', async () => {
  const { start, at } = copyCheckout();
  writeFileSync(at('src/old.ts'), 'export {};');
  expect(await start()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^#AH/), stderr: '' });
  expect(existsSync(at('dist/src/old.js'))).toBe(true);

  rmSync(at('src/old.ts'));
  appendFileSync(at('src/main.ts'), "console.log('Pulled');");
  expect((await start()).stdout).toMatch(/^Pulled\n#AH/);
  expect(existsSync(at('dist/src/old.js'))).toBe(false);

  appendFileSync(at('src/main.ts'), '<<<<<<< HEAD');
  expect(await start()).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('src/main.ts'),
  });
});

test('the Docker and systemd recipes differ only in their folder, and keep backups inside it', () => {
  const inFolder = (folder) => ({
    DATABASE_PATH: `${folder}/scorpion.db`,
    BACKUP_FOLDER: `${folder}/backups`,
  });
  expect(dockerSettings()).toMatchObject(inFolder('/data'));
  expect(systemdSettings()).toEqual({ ...dockerSettings(), ...inFolder('/var/lib/scorpion-bot') });
});
