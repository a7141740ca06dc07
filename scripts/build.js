// Compiles the source to dist/, file for file. It is plain JavaScript and needs only the production
// dependencies, since `npm start` runs it every time. Checking the types is `npm run typecheck`'s job.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** Beside TypeScript, the source holds these kinds of file, which go to dist/ as they are. */
const COPIED = ['.js', '.json', '.css', '.html', '.svg', '.png'];
/** esbuild leaves an import's path as it is, and always puts it in double quotes. */
const TYPESCRIPT_IMPORT = /("\.\.?\/[^"]*)\.ts"/g;
const PROGRAM = resolve('dist/src/main.js');

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => resolve(entry.parentPath, entry.name));

const isSource = (path) => !path.endsWith('.d.ts') && ['.ts', ...COPIED].some((end) => path.endsWith(end));

const { outputFiles } = await build({
  absWorkingDir: process.cwd(),
  entryPoints: ['src', 'commands'].flatMap(filesIn).filter(isSource),
  outbase: '.',
  outdir: 'dist',
  loader: Object.fromEntries(COPIED.map((extension) => [extension, 'copy'])),
  write: false,
}).catch(() => {
  // esbuild has printed what is wrong, and where.
  process.exit(1);
});

// Only what differs is written, so a build that is up to date works on a read-only disk, and beside a running bot.
for (const file of outputFiles) {
  const { path } = file;
  const contents = path.endsWith('.js')
    ? Buffer.from(file.text.replace(TYPESCRIPT_IMPORT, '$1.js"'))
    : file.contents;
  if (existsSync(path) && readFileSync(path).equals(contents)) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  if (path === PROGRAM) chmodSync(path, 0o755);
}
const built = new Set(outputFiles.map(({ path }) => path));
for (const path of filesIn('dist')) if (!built.has(path)) rmSync(path);
