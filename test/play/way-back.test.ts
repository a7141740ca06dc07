import { expect, test, vi } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { advanceAll, seenOn } from '../../src/solver/lines.ts';
import { solve } from '../../src/solver/search.ts';
import { wayBack } from '../../src/solver/way-back.ts';
import { lostGames, randomLine, reshuffled } from '../solver/games.ts';
import { dice } from '../solver/reference.ts';
import { losingLine } from '../support/lines.ts';
import { playLine, start } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { startServices } from '../support/services.ts';

const movesOf = (text) => text.split(' ').map(move);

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

test('a player who keeps taking Go back and an untried move is not led round in circles', async () => {
  const player = (await startServices()).as('1');
  const line =
    '4C>5 7C>5 9D>3 TH>2 2C>6 QS>3 deal 6D>2 8C>1 4S>2 3C>5 5H>5 9S>2 4H>5 8S>2 KH>6 6H>4 5C>1 AD>5 5D>2 QH>6 AS>6';
  let game = await playLine(player, await start(player, { deal: '241' }), movesOf(line));
  const losses = [];
  for (let tap = 0; tap < 200 && game.status === 'open'; tap++) {
    if (game.lost) losses.push(player.world.games()[0].moves);
    const untried = game.choices.filter((each) => !JSON.stringify(game.tried).includes(JSON.stringify(each)));
    game = game.lost ? (await player.goBack(game)).game : await player.move(game, untried[0]);
  }
  expect(losses.length).toBeGreaterThan(5);
  expect(new Set(losses).size).toBe(losses.length);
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
