// Holds a reason against the engine, knowing nothing of how it was found.
import { expect } from 'vitest';
import { isKing, parentOf } from '../../src/engine/cards.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { columnOf, mask } from '../../src/engine/position.ts';
import { advance, legalMoves, play } from '../../src/engine/rules.ts';
import { positionsOf, randomLine } from './games.ts';

const pileOf = ({ columns }, card) =>
  columns.map(({ down, up }) => [...down, ...up]).find((pile) => pile.includes(card)) ?? [];

/** The cards from one up to another in the same column, both included. */
function span(position, lower, upper) {
  const pile = pileOf(position, lower);
  return pile.slice(pile.indexOf(lower), pile.indexOf(upper) + 1);
}

function under(position, card) {
  const pile = pileOf(position, card);
  return pile.includes(card) ? (pile[pile.indexOf(card) - 1] ?? 'floor') : 'lifted';
}

/** The nearest positions that play can reach, and some whole games for the far ones. */
function futuresOf(start, roll) {
  const found = new Map([[formatPosition(start), start]]);
  for (const position of found.values()) {
    if (found.size > 150) break;
    for (const move of legalMoves(mask(position))) {
      const next = advance(position, move).position;
      found.set(formatPosition(next), next);
    }
  }
  const games = Array.from({ length: 10 }, () => positionsOf(start, randomLine(start, roll)));
  return [...found.values(), ...games.flat()];
}

function checkLink(position, { from, kind, to }, before) {
  if (kind === 'needs') {
    expect(to).toBe(parentOf(from));
    expect(under(position, from) === to && columnOf(position, to) >= 0).toBe(false);
    // A card that is needed matters for its own need only if it has to get off the card that needs it.
    if (before.kind === 'needs') expect(span(position, before.from, from).length).toBeGreaterThan(1);
  } else if (kind === 'covered-by') {
    expect(under(position, to)).toBe(from);
    expect(before.kind === 'needs' || columnOf(position, from) < 0).toBe(true);
  } else {
    const run = span(position, to, from);
    expect(run.length).toBeGreaterThan(1);
    expect(run.slice(1).map(parentOf)).toEqual(run.slice(0, -1));
  }
}

/** Checks the sentence as it stands, and returns the cards that it says will never move. */
function checkSentence(position, reason, futures) {
  const { kind, chain } = reason;
  if (kind === 'loop') {
    for (const [index, link] of chain.entries()) {
      expect(link.from).toBe(chain.at(index - 1).to);
      checkLink(position, link, chain.at(index - 1));
    }
    return chain.flatMap((link) => (link.kind === 'covered-by' ? link.to : link.from));
  }
  if (kind === 'buried') {
    const [{ from, to }] = chain;
    expect(chain).toEqual([{ from, kind: 'needs', to: parentOf(from) }]);
    expect(span(position, from, to).length).toBeGreaterThan(1);
    return span(position, from, to);
  }
  if (kind === 'no-column') {
    expect(isKing(reason.king) && under(position, reason.king) !== 'floor').toBe(true);
    expect(futures.some(({ columns }) => columns.some(({ up }) => up.length === 0))).toBe(false);
    return [reason.king];
  }
  expect(kind).toBe('sealed');
  expect(reason.cards).toEqual(position.columns.filter(({ down }) => down.length > 0).map(({ up }) => up[0]));
  return reason.cards;
}

/** `lost` is the position just after the losing move. */
export function checkReason(lost, reason, roll) {
  const position = reason.moves.reduce((from, move) => play(from, move).position, lost);
  const futures = futuresOf(position, roll);
  const fixed = checkSentence(position, reason, futures);
  expect(fixed.length).toBeGreaterThan(0);
  const supports = (table) => fixed.map((card) => under(table, card)).join();
  expect([...new Set(futures.map(supports))]).toEqual([supports(position)]);

  const named =
    reason.chain?.flatMap(({ from, to }) => [from, to]) ?? (reason.king ? [reason.king] : reason.cards);
  const isFaceUp = (card) => columnOf(position, card) >= 0;
  expect(new Set(reason.cards)).toEqual(new Set(named.filter(isFaceUp)));
  expect(new Set(reason.faceDown)).toEqual(new Set(named.filter((card) => !isFaceUp(card))));
}
