// Counts the taps in a win, following the solver's line, with each kind of help from `autoplay`.
import { autoplay, sureMove } from '../../src/engine/autoplay.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { advance, type Move } from '../../src/engine/rules.ts';
import { solve } from '../../src/solver/search.ts';
import { quantile } from '../lib/load.ts';

const DEALS = 500;

const HELPS = ['none', 'buttons', 'auto-play'] as const;
type Help = (typeof HELPS)[number];

const after = (start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => advance(position, move).position, start);

function lineFrom(position: Position): readonly Move[] {
  const solution = solve(position);
  return solution.verdict === 'winnable' ? solution.moves : [];
}

/** A move is one tap. So is an offer, which the player takes unless it is a series that loses. */
function tapsToWin(position: Position, help: Help, line = lineFrom(position)): number {
  if (isWon(mask(position))) return 0;
  const offer = help === 'none' ? undefined : autoplay(position);
  if (help === 'auto-play') {
    if (offer?.kind === 'finish') return 0;
    const sure = sureMove(mask(position));
    if (sure) return tapsToWin(after(position, [sure]), help);
  }
  if (offer) {
    const next = after(position, offer.moves);
    if (offer.kind !== 'series' || solve(next).verdict === 'winnable') return 1 + tapsToWin(next, help);
  }
  if (line.length === 0) throw new Error('A sure move lost the game.');
  return 1 + tapsToWin(after(position, line.slice(0, 1)), help, line.slice(1));
}

const openings: Position[] = [];
for (let deal = 1; openings.length < DEALS; deal++) {
  const opening = openingOf(`${deal}`);
  if (lineFrom(opening).length > 0) openings.push(opening);
}

console.log(`Taps to win the first ${DEALS} winnable deals`);
console.table(
  HELPS.map((help) => {
    const taps = openings.map((opening) => tapsToWin(opening, help));
    const mean = taps.reduce((sum, each) => sum + each) / DEALS;
    return { help, mean: Number(mean.toFixed(1)), median: quantile(taps, 0.5) };
  }),
);
