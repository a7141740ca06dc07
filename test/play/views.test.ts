import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/engine/history.ts';
import { start } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

const KINDS = {
  'a ranked game': {
    begin: (player) => start(player),
    act: (player, game, action) => player.act(game, action),
    secretsOf: ({ games }, id) => [games.get(id), games.get(id).deal],
  },
  'a shared board': {
    begin: async (player) => (await player.startShared({ channel: player.id })).board,
    act: (player, board, action) => player.playShared(board, action),
    secretsOf: ({ sharedBoards }, id) => [sharedBoards.get(id)],
  },
};

test.each(Object.keys(KINDS))(
  'whatever is played or taken back, the view of %s holds no secret',
  async (kind) => {
    const { begin, act, secretsOf } = KINDS[kind];
    const world = await startServices();
    let players = 0;
    const property = fc.asyncProperty(fc.array(fc.nat(), { minLength: 10, maxLength: 30 }), async (picks) => {
      const player = world.as(String(++players));
      let board = await begin(player);
      for (const pick of picks) {
        const isBack = board.moveCount > 0 && (pick % 4 === 0 || board.legal.length === 0);
        const action = isBack
          ? { kind: 'rewind', cursor: pick % board.moveCount }
          : { kind: 'move', move: board.legal[pick % board.legal.length] };
        board = await act(player, board, action);
        const [{ history }, ...number] = secretsOf(world.services.store, board.id);
        const { columns, reserve } = positionOf(history);
        const secrets = [...columns.flatMap(({ down }) => down), ...reserve, ...number];
        // The card that a face-up one needs follows from its rank, wherever it lies.
        const shown = JSON.stringify(board, (key, value) => (key === 'needs' ? undefined : value));
        expect(secrets.filter((secret) => shown.includes(`"${secret}"`))).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  },
);

test('what the layers above are handed has functions and a name, and no store', async () => {
  const { world: _, ...player } = (await startServices()).as('1');
  expect(
    Object.keys(player)
      .filter((key) => typeof player[key] !== 'function')
      .toSorted(),
  ).toEqual(['avatar', 'id', 'name', 'player', 'username']);
});
