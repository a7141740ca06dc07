import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/app/bot.ts';
import { choresOf } from '../../src/app/chores.ts';
import { scorpion } from '../../src/app/game.ts';
import { createLogger } from '../../src/app/log.ts';
import { parseMove } from '../../src/engine/notation.ts';
import { today } from '../../src/play/core/context.ts';
import { analyser } from '../../src/play/review/analysis.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { playLine, winDaily } from '../support/plays.ts';
import { startServices } from '../support/services.ts';
import { openPage } from './chromium.ts';
import { PHONE } from './shop.ts';

const [SERVER, CHANNEL, DAILY, CHAMPION] = [
  '1200000000000000001',
  '1300000000000000001',
  '1400000000000000001',
  '1400000000000000002',
];

test('Monday’s post, the fullest, fits a small phone from its first line to Play', async () => {
  const world = await startServices();
  const { services } = world;
  const playground = await startPlayground({ port: 0, firstCommand: 'scorpion play', clock: services.clock });
  const log = createLogger(playground.token, 'warn');
  const bot = startBot(playground, scorpion(services, log), log);
  onTestFinished(() => bot.stop().then(playground.close));
  await bot.ready;
  const chores = choresOf(services, bot.channels);
  const player = (number: number) => world.as(String(number), SERVER);

  world.now += 4 * DAY;
  const graded = { deal: '5', difficulty: 'medium', verdict: 'winnable', fair: true } as const;
  await services.store.write(({ dailies }) => dailies.insert(today(services), graded));
  const line = ['JC>5', '5H>5', '9H>5', 'KD>6'].map((move) => parseMove(move).value);
  for (const number of [1, 2, 3]) await winDaily(player(number));
  for (const loser of [player(4), player(5)])
    await loser.giveUp(await playLine(loser, await loser.joinDaily(), line));
  const analyse = analyser(services);
  while (await analyse());
  world.now += 20 * HOUR;
  for (const number of [1, 2, 3]) await winDaily(player(number));
  await player(1).changeSetUp({ channel: CHANNEL, ping: DAILY, champion: CHAMPION });
  while (await chores.posts());

  const page = await openPage(playground.url, PHONE);
  const post = page.getByRole('article', { name: 'Post' });
  await post.getByRole('img').waitFor();
  const [content, play, screen] = await Promise.all(
    [
      post.locator('.content'),
      post.getByRole('button', { name: en.daily.post.play, exact: true }),
      page.locator('#scroller'),
    ].map((part) => part.boundingBox()),
  );
  expect(play.y + play.height - content.y).toBeLessThanOrEqual(screen.height);
});
