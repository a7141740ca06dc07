// Holds a reason against the engine, knowing nothing of how it was found.
import { expect } from 'vitest';
import { parentOf } from '../../src/engine/cards.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { columnOf, mask } from '../../src/engine/position.ts';
import { advance, legalMoves, play } from '../../src/engine/rules.ts';
import { lockOf } from '../../src/solver/locks.ts';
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

const isFaceUp = (position, card) => columnOf(position, card) >= 0;
const isJoined = (position, card) =>
  under(position, card) === parentOf(card) && isFaceUp(position, parentOf(card));

/** It lies on the card, or in the way of its being turned up. */
function covers(position, cover, card) {
  const below = span(position, card, cover).slice(0, -1);
  return below.length === 1 || (below.length > 1 && !below.some((each) => isFaceUp(position, each)));
}

/** Checks what a link says, and returns the cards that it takes to be stuck. */
function checkLink(position, link) {
  const { kind, card } = link;
  const needs = parentOf(card);
  expect(isJoined(position, card)).toBe(false);
  expect(link.needs).toBe(kind === 'unseen' ? undefined : needs);
  if (kind === 'covered') {
    expect(covers(position, link.cover, needs)).toBe(true);
    return [link.cover];
  }
  if (kind === 'carried') {
    const between = span(position, card, needs).slice(1);
    expect(link.carriers).toEqual(between.filter((each) => !isJoined(position, each)));
    expect(between).not.toEqual([]);
    return link.carriers;
  }
  expect([kind, isFaceUp(position, needs), position.reserve]).toEqual(['unseen', false, []]);
  return position.columns.filter(({ down }) => down.length > 0).map(({ up }) => up[0]);
}

/** Every link is true, every card waited for has a link of its own, and none of them ever moves. */
export function checkLock(position, { links }, roll) {
  const stuck = links.map(({ card }) => card);
  expect(new Set(stuck).size).toBe(stuck.length);
  for (const link of links) expect(stuck).toEqual(expect.arrayContaining(checkLink(position, link)));

  const futures = futuresOf(position, roll);
  const supports = (table) => stuck.map((card) => under(table, card)).join();
  expect([...new Set(futures.map(supports))]).toEqual([supports(position)]);
}

/** `lost` is the position just after the losing move. */
export function checkExample(lost, example, roll) {
  const position = example.reduce((from, move) => play(from, move).position, lost);
  const lock = lockOf(position);
  checkLock(position, lock, roll);
  return lock;
}
