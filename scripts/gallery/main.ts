// Makes every picture in docs/images, and the playground's small avatar. It needs Chromium.
// Given a folder, it instead writes samples of the art there, to be judged by eye.
// Usage: npm run gallery [-- FOLDER]

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { boards, samples } from './boards.ts';
import { drawAvatar, drawBanner } from './face.ts';
import { occasionPictures } from './occasions.ts';
import { screens } from './screens.ts';
import type { Pictures } from './sheet.ts';

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function save(folder: string, pictures: Pictures): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for await (const [name, data] of pictures) {
    writeFileSync(join(folder, name), data);
    console.log(`${name}: ${Math.round(data.length / 1000)} KB`);
  }
}

async function* forTheDocs(): Pictures {
  yield ['avatar.png', drawAvatar(1024)];
  yield ['banner.png', drawBanner()];
  yield* boards();
  for await (const [name, png] of occasionPictures(console)) yield [`${name}.png`, png];
  yield* screens();
}

const folder = process.argv[2];
if (folder) await save(folder, samples());
else {
  writeFileSync(inProject('src/playground/page/avatar.png'), drawAvatar(128));
  await save(inProject('docs/images'), forTheDocs());
}
