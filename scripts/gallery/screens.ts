// The pictures that come from playing: the playground's three players use the real bot, and it is photographed.

import { PLACES, PLAYERS } from '../../src/playground/community.ts';
import type { Message } from '../../src/stand-in/stand-in.ts';
import { launchChromium } from '../lib/chromium.ts';
import { openPhone, PHONE_WIDTH, type Phone, pictureOf } from './phone.ts';
import { recordPlay } from './play.ts';
import { type Pictures, sheetOf } from './sheet.ts';
import { openStage, type Stage } from './stage.ts';

const SCALE = 2;
const [FIRST = '', SECOND = '', THIRD = ''] = PLAYERS.map(({ id }) => id);

// docs/playing.md describes these three positions, so change it with them.
const LOCK = { deal: '3066', moves: 'TS>1 2H>3 QS>5 8D>7 deal' };
const BLUNDER = { deal: '331', moves: 'QH>7 AS>6 JD>6 2S>3 9C>3 4S>4 JS>4 8H>2 7H>2 deal 2D>6' };
const PUZZLE = { number: '1947233', move: 'AS>3' };

const buttonsFor = (moves: string): string[] => moves.split(' ').map((move) => `move:${move}`);
/** Dealing the reserve shows three cards, so each time that it is taken back counts as a rewind. */
const rewinds = (count: number): string[] =>
  Array.from({ length: count }, () => ['move:deal', 'undo']).flat();

const sideBySide = (photographs: Buffer[]): Promise<Buffer> =>
  sheetOf(photographs, photographs.length, PHONE_WIDTH * SCALE);

async function* aDay(stage: Stage, { photograph }: Phone): Pictures {
  const [me, second, third] = [stage.player(FIRST), stage.player(SECOND), stage.player(THIRD)];
  const first = await me.run('scorpion play');
  yield ['first-game.png', await photograph(first)];

  const firstWin = await me.win(first);
  const won = await photograph(firstWin);
  const wins = [firstWin];
  wins.push(await second.win(await second.tap(await second.run('scorpion daily'), ...rewinds(1))));
  wins.push(await third.win(await third.tap(await third.run('scorpion daily'), ...rewinds(3))));
  yield ['stars.png', await sheetOf(wins.map(pictureOf), 3, 480)];

  await me.win(await me.tap(await me.run('scorpion daily'), ...rewinds(1)));
  let board = await me.run('scorpion play', { difficulty: 'medium' });
  board = await me.tap(board, ...buttonsFor(stage.winningMoves(board).slice(0, 6).join(' ')));
  const underWay = await photograph(board);
  const today = await me.run('scorpion today');
  yield ['today.png', pictureOf(today)];
  yield ['screens.png', await sideBySide([await photograph(today), underWay, won])];
  const leaderboard = await photograph(await me.run('scorpion leaderboard', { by: 'points' }));
  yield [
    'leaderboard.png',
    await sideBySide([leaderboard, await photograph(await me.run('scorpion stats'))]),
  ];
  await me.win(board);
}

async function* losing(stage: Stage, { photograph }: Phone): Pictures {
  const me = stage.player(FIRST);
  const play = async ({ deal, moves }: typeof LOCK): Promise<Message> =>
    me.tap(await me.run('scorpion play', { deal }), ...buttonsFor(moves));
  const giveUp = (board: Message): Promise<Message> => me.tap(board, 'more', 'giveUp', 'giveUp');

  const locked = await play(LOCK);
  const lock = await photograph(locked);
  const back = await me.tap(locked, 'goBack');
  yield ['going-back.png', await sideBySide([lock, await photograph(back)])];
  await giveUp(back);

  const review = await me.tap(await giveUp(await play(BLUNDER)), 'review');
  const verdict = await photograph(review);
  yield [
    'review.png',
    await sideBySide([verdict, await photograph(await me.choose(review, 'reviewGo', 'moment-0-0'))]),
  ];

  const puzzle = await me.run('scorpion puzzle', { number: PUZZLE.number });
  const opening = await photograph(puzzle);
  const missed = await me.tap(puzzle, `puzzleMove:${PUZZLE.move}`);
  yield ['puzzle.png', await sideBySide([opening, await photograph(missed)])];
}

async function* setUp(stage: Stage, { photograph }: Phone): Pictures {
  const admin = stage.player(FIRST);
  const { id = '', guildId = '' } = PLACES[0] ?? {};
  stage.discord.server(guildId).channel(id, { name: 'scorpion' });
  // These are the ids of the playground's roles Daily and Champion.
  const [ping, champion] = [{ role: '1400000000000000001' }, { role: '1400000000000000002' }];
  const panel = await admin.run('scorpion-admin setup', {
    channel: { channel: id },
    hour: 9,
    ping,
    champion,
  });
  yield ['set-up.png', await photograph(panel)];
}

export async function* screens(): Pictures {
  const [stage, browser] = await Promise.all([openStage(), launchChromium()]);
  try {
    const phone = await openPhone(browser, stage.url, SCALE);
    for (const scene of [aDay, losing, setUp]) yield* scene(stage, phone);
    yield ['play.gif', await recordPlay(browser, stage, FIRST)];
  } finally {
    await browser.close();
    await stage.close();
  }
}
