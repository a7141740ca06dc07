// Holds the engine against layouts and playouts recorded from PySolFC.
import { deepStrictEqual } from 'node:assert';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { openingOf } from '../src/engine/deal.ts';
import { formatMove, formatPosition, parseMove } from '../src/engine/notation.ts';
import { isWon, mask } from '../src/engine/position.ts';
import { unwrap } from '../src/engine/result.ts';
import { legalMoves, play } from '../src/engine/rules.ts';

const Layout = z.object({ deal: z.string(), position: z.string() });
const Playout = z.object({
  deal: z.string(),
  won: z.boolean(),
  steps: z.array(z.object({ position: z.string(), legal: z.array(z.string()), play: z.string().nullable() })),
});

function read<T>(name: string, schema: z.ZodType<T>): T[] {
  const file = join(process.argv[2] ?? '', name);
  if (!existsSync(file)) {
    console.error(`${file} does not exist. Usage: npm run conformance -- FOLDER`);
    process.exit(2);
  }
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

function checkPlayout({ deal, won, steps }: z.infer<typeof Playout>): void {
  let position = openingOf(deal);
  for (const step of steps) {
    deepStrictEqual(formatPosition(position), step.position);
    deepStrictEqual(legalMoves(mask(position)).map(formatMove).sort(), step.legal);
    if (step.play) position = play(position, unwrap(parseMove(step.play)))?.position ?? position;
  }
  deepStrictEqual(isWon(mask(position)), won);
}

function agrees(deal: string, check: () => void): boolean {
  try {
    check();
    return true;
  } catch (error) {
    console.error(`Deal ${deal}: ${error}`);
    return false;
  }
}

const layouts = read('layouts.jsonl', Layout);
const playouts = read('playouts.jsonl', Playout);
const results = [
  ...layouts.map(({ deal, position }) =>
    agrees(deal, () => deepStrictEqual(formatPosition(openingOf(deal)), position)),
  ),
  ...playouts.map((playout) => agrees(playout.deal, () => checkPlayout(playout))),
];
const failed = results.filter((agreed) => !agreed).length;
const positions = playouts.flatMap(({ steps }) => steps).length;
console.log(`${layouts.length} layouts, and ${playouts.length} playouts with ${positions} positions`);
console.log(`conformance: ${results.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
