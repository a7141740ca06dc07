import { expect, test, vi } from 'vitest';
import { firstUntried, playOut } from '../../scripts/lib/players.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { positionOf, seek } from '../../src/engine/history.ts';
import { advanceAll, seenOn } from '../../src/solver/lines.ts';
import { solve } from '../../src/solver/search.ts';
import { wayBack } from '../../src/solver/way-back.ts';
import { lostGames, randomLine, reshuffled } from '../solver/games.ts';
import { dice } from '../solver/reference.ts';
import { losingLine } from '../support/lines.ts';
import { playLine, start } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

test('where Go back lands depends on no card that the player has not seen', () => {
  const roll = dice(26);
  let differing = 0;
  for (const { opening, moves } of lostGames('medium', 12, roll)) {
    const lines = [randomLine(opening, roll).slice(0, 3), moves];
    const other = reshuffled(opening, roll, seenOn(opening, lines));
    expect(wayBack(other, lines)).toEqual(wayBack(opening, lines));
    if (JSON.stringify(other) !== JSON.stringify(opening)) differing++;
  }
  expect(differing).toBeGreaterThan(8);
});

test('a landing that is called sure can be won', () => {
  const sure = lostGames('easy', 40, dice(27)).flatMap(({ opening, moves }) => {
    const { cursor, isSure } = wayBack(opening, [moves]);
    return isSure ? [solve(advanceAll(opening, moves.slice(0, cursor))).verdict] : [];
  });
  expect(new Set(sure)).toEqual(new Set(['winnable']));
});

test('Go back is a free rewind to a position that can be won, and is refused while there is hope', async () => {
  const player = (await startServices({ solver: () => ({ findDeal: async () => '5' }) })).as('1');
  const opened = await start(player);
  await expect(player.goBack(opened)).rejects.toThrow('illegal-move');
  const { game } = await player.goBack(await playLine(player, opened, losingLine('5')));
  expect(game).toMatchObject({ ranking: 'ranked', rewinds: 1, tried: [losingLine('5')[game.moveCount]] });
  expect(solve(advanceAll(openingOf('5'), losingLine('5').slice(0, game.moveCount))).verdict).toBe(
    'winnable',
  );
});

/** Always takes the first move that has no mark, and gives the verdict of each landing. */
function landingsOn(deal) {
  const verdicts = [];
  const { isWon } = playOut(openingOf(deal), 1000, firstUntried, {
    onGoBack: (history, cursor) => verdicts.push(solve(positionOf(seek(history, cursor))).verdict),
  });
  return { isWon, verdicts };
}

test.each(['959132773', '112652806', '241'])(
  'on deal %s, Go back and the first untried move lead to the win, and never to two lost landings running',
  (deal) => {
    const { isWon, verdicts } = landingsOn(deal);
    expect(isWon).toBe(true);
    expect(verdicts.length).toBeGreaterThan(1);
    expect(verdicts.join(' ')).not.toContain('unwinnable unwinnable');
  },
);

test('after a failure that shows no new card, Go back goes further', () => {
  const steps = lostGames('hard', 8, dice(28)).map(({ opening, moves }) => {
    // The same line twice shows nothing new. The empty one keeps the two from being taken for one try.
    return wayBack(opening, [moves]).cursor - wayBack(opening, [moves, [], moves]).cursor;
  });
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps)).toBeGreaterThan(0);
});

test('an Undo before Go back is no second failure', () => {
  for (const { opening, moves } of lostGames('hard', 8, dice(28)))
    expect(wayBack(opening, [[...moves], moves])).toEqual(wayBack(opening, [moves]));
});

test('the way back is not worked out until it is asked for', async () => {
  const asked = vi.fn();
  const world = await startServices({
    solver: (real) => ({ wayBack: asked.mockImplementation(real.wayBack) }),
  });
  const player = world.as('1');
  const stuck = await playLine(player, await start(player, { deal: '5' }), losingLine('5'));
  expect(asked).not.toHaveBeenCalled();
  await player.goBack(stuck);
  expect(asked).toHaveBeenCalledOnce();
});
