// Makes the list that puzzles are handed out from. Usage: npm run puzzles [-- LEVEL…]
import { readFileSync, writeFileSync } from 'node:fs';
import type { Position } from '../src/engine/position.ts';
import { PUZZLE_LEVELS, type PuzzleLevel, puzzleLayout, puzzleOpening } from '../src/engine/puzzle.ts';
import { FIVE } from '../src/play/puzzle/five.ts';
import { isPuzzle, puzzlesOf, ratingOf } from '../src/solver/puzzles.ts';

const LIST = 'src/solver/puzzle-list.json';
const REDEALS = 'src/engine/puzzle-redeals.json';
const HANDED_OUT = 520;
/** Levels 4 and 5 have fewer than this left for the days. */
const FOR_DAYS = 366;

const read = (file: string): Record<string, unknown> => JSON.parse(readFileSync(file, 'utf8'));
const add = (file: string, entries: object): void =>
  writeFileSync(file, `${JSON.stringify({ ...read(file), ...entries }, null, 2)}\n`);

function find(level: PuzzleLevel, wanted: number): Map<string, Position> {
  const found = new Map<string, Position>();
  for (const number of puzzlesOf(level, 0))
    if (found.set(number, puzzleOpening(number)).size === wanted) break;
  // A number that is a puzzle keeps its layout, and so only the others are dealt again.
  for (let redeal = 1; level > FIVE && found.size < wanted; redeal++) {
    for (const number of puzzlesOf(level, redeal, (each) => puzzleLayout(each, redeal))) {
      if (found.has(number) || isPuzzle(number)) continue;
      add(REDEALS, { [number]: redeal });
      if (found.set(number, puzzleLayout(number, redeal)).size === wanted) break;
    }
  }
  return found;
}

const asked = process.argv.slice(2).map(Number);
for (const level of PUZZLE_LEVELS.filter((each) => asked.length === 0 || asked.includes(each))) {
  const found = [...find(level, HANDED_OUT + (level > FIVE ? 0 : FOR_DAYS))];
  const rated = found.slice(0, HANDED_OUT).map(([number, opening]) => `${number}:${ratingOf(opening)}`);
  const daily = found.slice(HANDED_OUT).map(([number]) => number);
  add(LIST, { [level]: { rated: rated.join(' '), daily: daily.join(' ') } });
  console.log(`Level ${level}: ${found.length} puzzles`);
}
