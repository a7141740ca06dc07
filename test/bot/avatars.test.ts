import { expect, test } from 'vitest';
import { startRig } from '../support/rig.ts';

test('an avatar is fetched when its player starts a game, and only once', async () => {
  const rig = await startRig();
  const player = rig.player();
  Object.assign(player.user, { avatar: 'face' });
  await player.run('help');
  await rig.bot.idle();
  expect(rig.discord.cdn.requests).toEqual([]);

  const board = await player.run('play', { deal: '5' });
  await expect.poll(() => rig.discord.cdn.requests).toHaveLength(1);
  await player.win(board);
  expect(rig.discord.cdn.requests).toEqual([`/avatars/${player.user.id}/face.png?size=128`]);
});
