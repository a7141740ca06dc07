import { expect, test } from 'vitest';
import { mask } from '../../src/engine/position.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { ANALYSIS_VERSION, isLosing } from '../../src/solver/findings.ts';
import { isLocked } from '../../src/solver/locks.ts';
import { chanceOf, oddsOf } from '../../src/solver/odds.ts';
import { solve } from '../../src/solver/search.ts';
import { hiddenCards, lostGames, positionsOf, relaid, shuffled, wonGame } from '../solver/games.ts';
import { checkExample } from '../solver/reason-check.ts';
import { dice, wins } from '../solver/reference.ts';

const roll = dice(16);
const LOST = lostGames('hard', 5, roll).map((game) => ({
  ...game,
  analysis: analyse(game.opening, [game.moves]),
}));
const ratingsOf = ({ journey }) => journey.map(({ rating }) => rating);
const lossesOf = ({ moments }) => moments.filter(isLosing);

test('a won game has a turn for each move, no loss and nothing left to finish', () => {
  const { opening, moves } = wonGame('5');
  const analysis = analyse(opening, [moves]);
  expect(JSON.parse(JSON.stringify(analysis))).toStrictEqual(analysis);
  expect(analysis).toMatchObject({
    version: ANALYSIS_VERSION,
    opening: 'winnable',
    ending: 'winnable',
  });
  expect(lossesOf(analysis)).toEqual([]);
  expect(analysis).not.toHaveProperty('finish');
  expect(analysis.journey).toMatchObject(moves.map((move, cursor) => ({ line: 0, cursor, move })));
  for (const { rating, choice } of analysis.journey) {
    expect(rating).toBe(choice && choice.bestChance - choice.chance > 0.155 ? 'lucky' : 'fine');
  }
  expect(ratingsOf(analysis)).toContain('lucky');
});

test('a loss is a mistake or bad luck by its odds, with a reason and the likeliest line that wins', () => {
  for (const { analysis, positions, moves, at } of LOST) {
    const [loss, ...others] = lossesOf(analysis);
    const odds = oddsOf(positions[at]);
    const [chance, bestChance] = [chanceOf(moves[at], positions[at], odds), odds.prospects[0].chance];
    const rating = bestChance - chance > 0.155 ? 'mistake' : 'bad-luck';
    expect(others).toEqual([]);
    expect(loss).toMatchObject({
      line: 0,
      cursor: at,
      move: moves[at],
      rating,
    });
    expect(analysis.journey[at].choice ?? { chance, bestChance }).toMatchObject({ chance, bestChance });
    expect(ratingsOf(analysis).slice(at)).toEqual([rating, ...moves.slice(at + 1).map(() => 'already-lost')]);
    expect(wins(positions[at], loss.win)).toBe(true);
    const winner = odds.prospects.find(
      (prospect) => solve(positionsOf(positions[at], prospect.moves).at(-1)).verdict === 'winnable',
    );
    expect(loss.win[0]).toEqual(winner.moves[0]);
    expect(loss.options).toContainEqual(expect.objectContaining({ move: moves[at], chance, loses: true }));
  }
  expect(new Set(LOST.map(({ analysis }) => lossesOf(analysis)[0].rating))).toEqual(
    new Set(['mistake', 'bad-luck']),
  );
});

test('key moments are up to five turns in order, each with a trap of its own and a true word on every move', () => {
  const won = wonGame('5');
  const games = [...LOST, { ...won, analysis: analyse(won.opening, [won.moves]) }];
  for (const { analysis, positions, moves } of games) {
    const cursors = analysis.moments.map(({ cursor }) => cursor);
    expect(cursors.length).toBeLessThanOrEqual(5);
    expect(cursors).toEqual([...new Set(cursors)].sort((a, b) => a - b));
    for (const { cursor, options, rating } of analysis.moments) {
      expect(options.map(({ move }) => move)).toContainEqual(moves[cursor]);
      expect(rating === 'lucky' || options.some(({ loses }) => loses)).toBe(true);
      for (const { move, loses = false, example } of options) {
        const after = positionsOf(positions[cursor], [move])[1];
        expect(solve(after).verdict).toBe(loses ? 'unwinnable' : 'winnable');
        if (example) checkExample(after, example, roll);
      }
    }
  }
  expect(games.at(-1).analysis.moments.map(({ rating }) => rating)).toContain('fine');
});

test('to quit costs nothing, whether at a loss or after going back from it', () => {
  const { opening, moves, positions, at, analysis } = LOST.find((game) => game.analysis.traps.avoided > 0);
  const shown = positions.findIndex((position) => isLocked(mask(position)));
  expect(analyse(opening, [moves.slice(0, shown)]).traps).toEqual(analysis.traps);
  expect(analyse(opening, [moves, moves.slice(0, at)]).traps).toEqual(analysis.traps);
});

test('luck moves neither the odds nor the traps', () => {
  const { opening, moves, positions, at } = LOST.find(
    ({ at, analysis }) => at < 15 && analysis.traps.met > 0,
  );
  const line = moves.slice(0, at + 1);
  const hidden = hiddenCards(positions[at + 1]);
  const [real, other] = [opening, relaid(opening, hidden, shuffled(hidden, roll))].map((start) =>
    analyse(start, [line]),
  );
  expect(ratingsOf(other)).not.toEqual(ratingsOf(real));
  expect(other.journey.map(({ choice }) => choice)).toEqual(real.journey.map(({ choice }) => choice));
  expect(other.traps).toEqual(real.traps);
  expect(real.traps.met).toBeGreaterThan(0);
});

test('a line that was taken back is kept, and what it turned up counts as seen', () => {
  const { opening, moves, positions, at, analysis } = LOST.find((game) => game.at > 0 && game.at < 10);
  const rescued = [...moves.slice(0, at), ...lossesOf(analysis)[0].win.slice(0, 3)];
  const { journey, moments, finish } = analyse(opening, [moves, rescued]);
  expect(lossesOf({ moments })).toEqual(lossesOf(analysis));
  expect(journey.slice(0, moves.length)).toEqual(analysis.journey);
  const later = journey.slice(moves.length);
  expect(later.map(({ line, cursor, rewound }) => [line, cursor, rewound])).toEqual([
    [1, at, true],
    [1, at + 1, undefined],
    [1, at + 2, undefined],
  ]);
  const seen = new Set(hiddenCards(opening).filter((card) => !hiddenCards(positions.at(-1)).includes(card)));
  const informed = oddsOf(positions[at], seen);
  expect(informed).not.toEqual(oddsOf(positions[at]));
  expect(later[0].choice.chance).toBe(chanceOf(rescued[at], positions[at], informed));
  expect(wins(opening, [...rescued, ...finish])).toBe(true);
});

test('a decision is judged once, and a game may end on a rewind', () => {
  const { opening, moves, at, analysis } = LOST[0];
  const before = moves.slice(0, at);
  const again = analyse(opening, [moves, before, moves, before]);
  expect(again).toMatchObject({ moments: analysis.moments, ending: 'winnable' });
  expect(analyse(opening, [moves, before, moves]).traps).toEqual(analysis.traps);
  expect(ratingsOf(again)).toEqual([...ratingsOf(analysis), ...ratingsOf(analysis).slice(at)]);
  expect(wins(opening, [...before, ...again.finish])).toBe(true);
});

test('a losing move still gets its odds when the budget for the rest is spent', () => {
  const { opening, moves, analysis } = LOST[0];
  expect(analyse(opening, [moves], 0)).toMatchObject({ moments: lossesOf(analysis) });
});
