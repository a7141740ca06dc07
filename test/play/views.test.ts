import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/engine/history.ts';
import { start } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

test('whatever is played or taken back, a ranked game’s view holds no hidden card and no number', async () => {
  const world = await startServices();
  let players = 0;
  const property = fc.asyncProperty(fc.array(fc.nat(), { minLength: 10, maxLength: 30 }), async (picks) => {
    const player = world.as(String(++players));
    let game = await start(player);
    for (const pick of picks) {
      const isBack = game.moveCount > 0 && (pick % 4 === 0 || game.legal.length === 0);
      game = await (isBack
        ? player.act(game, { kind: 'rewind', cursor: pick % game.moveCount })
        : player.move(game, game.legal[pick % game.legal.length]));
      const { history, deal } = world.services.store.games.get(game.id);
      const { columns, reserve } = positionOf(history);
      const secrets = [...columns.flatMap(({ down }) => down), ...reserve, deal];
      // The card that a face-up one needs follows from its rank, wherever it lies.
      const shown = JSON.stringify(game, (key, value) => (key === 'needs' ? undefined : value));
      expect(secrets.filter((secret) => shown.includes(`"${secret}"`))).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('what the layers above are handed has functions and a name, and no store', async () => {
  const { world: _, ...player } = (await startServices()).as('1');
  expect(Object.keys(player).filter((key) => typeof player[key] !== 'function')).toEqual(['id', 'name']);
});
