import { expect, test, vi } from 'vitest';
import { positionOf, seek } from '../../src/engine/history.ts';
import { mask } from '../../src/engine/position.ts';
import { altText } from '../../src/render/text.ts';
import { solve } from '../../src/solver/search.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { namesOf, optionsOf, textOf } from '../support/player.ts';
import { loseNew, playLine, start, winDaily, winNew } from '../support/plays.ts';
import { startDealFive, startRig } from '../support/rig.ts';

async function startLost(options) {
  const { rig, player, board } = await startDealFive(options);
  const ended = await player.giveUp(await player.tap(board, losingLine('5')));
  const { history } = rig.services.store.games.get(rig.games()[0].id);
  const at = history.moves.findLastIndex(
    (_move, cursor) => solve(positionOf(seek(history, cursor))).verdict === 'winnable',
  );
  return { rig, player, ended, history, at, review: await player.press(ended, 'review') };
}

test('a review opens on a chart and a skill score, and calls the losing move with its odds and reason', async () => {
  const { player, review, at } = await startLost();
  expect(review).toMatchObject({
    visibleTo: player.user.id,
    attachments: [{ description: expect.stringContaining(`move ${at + 1}.`) }],
  });
  expect(textOf(review)).toMatch(
    new RegExp(
      `Skill \\*\\*\\d+\\*\\*.*\n\\*\\*Move ${at + 1}, .* lost the game: (a mistake|bad luck).*\n.*\\d+%.*\n\\*\\*Why:`,
    ),
  );
  const pictures = [review];
  for (const track of ['loss', 'why', 'win']) pictures.push(await player.press(review, `lesson:${track}`));
  expect(new Set(pictures.map(({ attachments }) => attachments[0].data.toString('base64'))).size).toBe(4);
});

test('Better move, then Next, follows the winning line to the win', async () => {
  const { player, review } = await startLost();
  let page = await player.press(review, 'Better move');
  const [, length] = /0 of (\d+) moves/.exec(textOf(page));
  for (let step = 0; step < length; step++) page = await player.press(page, 'lesson:next');
  expect(page.attachments[0].description).toContain('The game is won');
  expect(namesOf(page)).not.toContain('practise');
});

test('Try from here is an unranked game from that position, which counts for nothing', async () => {
  const { rig, player, review, history, at } = await startLost();
  await player.move(await player.run('play'));
  const before = rig.behind(player).stats(player.user.id).here;
  const board = await player.press(review, 'lesson:loss', 'practise');
  const position = positionOf(seek(history, at));
  expect(board.attachments[0].description).toBe(altText(en, mask(position)));
  expect(textOf(await player.tap(board, solve(position).moves))).toMatch(
    /Unranked \(practice\).*\n.*You won.*$/,
  );
  expect(rig.behind(player).stats(player.user.id).here).toEqual(before);
  expect(textOf(await player.run('leaderboard', { by: 'wins' }))).toContain('Nobody');
  expect(rig.games()[1].status).toBe('open');
});

test('a rescued win is reviewed and shared with the line that was taken back', async () => {
  const { rig, player, board } = await startDealFive();
  const rescued = await player.press(await player.tap(board, losingLine('5')), 'hint', 'rescue');
  const { history } = rig.services.store.games.get(rig.games()[0].id);
  const won = await player.tap(rescued, solve(positionOf(history)).moves);
  expect(textOf(await player.press(won, 'review'))).toMatch(/lost the game[\s\S]*taken back/);
  const share = textOf(await player.press(won, 'share'));
  expect(share).toMatch(/(🟥|🟧).*⏪.*🏆\n.*with hints\.\nSkill \d+ · Place 1 of 1/u);
  expect(share).not.toMatch(/[♠♥♦♣]|column/);
});

test('a game keeps ten lines that were taken back, however many there were', async () => {
  const rig = await startRig();
  const player = rig.as('1');
  let game = await start(player, { deal: '5' });
  for (let turn = 0; turn < 15; turn++)
    game = await player.act(await player.move(game, game.legal[turn % 2]), { kind: 'undo' });
  expect(rig.services.store.games.get(game.id).detours).toHaveLength(10);
  const { id } = await player.giveUp(game);
  expect((await player.review(id, () => ({ track: 'chart', loss: 0, step: 0 }))).keptOnly).toBe(10);
});

test('a review tells a game given up too soon from one that never could be won', async () => {
  const { player, board } = await startDealFive();
  const early = await player.press(
    await player.giveUp(await player.tap(board, winningLine('5').slice(0, 3))),
    'review',
  );
  expect(textOf(early)).toContain('could still be won');
  expect(textOf(await player.press(early, 'lesson:finish', 'lesson:end'))).toContain('That wins the game');
  const hopeless = await player.giveUp(await player.move(await player.run('play', { deal: '5435' })));
  expect(textOf(await player.press(hopeless, 'review'))).toContain('No move lost it');
});

test('the text board gets the chart in words', async () => {
  const { player, ended, at } = await startLost();
  await player.press(await player.run('settings'), 'setting:textBoard');
  const review = await player.press(ended, 'review');
  expect(review.attachments).toEqual([]);
  expect(textOf(review)).toMatch(new RegExp(`(Mistakes|Bad luck): move ${at + 1}\\.`));
});

test('an analysis is made once, whoever asks and however', async () => {
  const analyse = vi.fn();
  const { rig, player, ended, review } = await startLost({
    solver: (real) => ({
      analyse: analyse.mockImplementation(real.analyse),
      findFairDeal: async () => undefined,
    }),
  });
  await player.press(review, 'lesson:game', 'lesson:next', 'lesson:chart');
  await player.press(ended, 'review');
  await rig.chores.coach();
  expect(analyse).toHaveBeenCalledTimes(1);
});

test('the buttons of a review posted by release 1 still step, and find the better move', async () => {
  const { rig, player, review, at } = await startLost();
  const { id, revision } = rig.games()[0];
  const tap = async (cursor, better) =>
    textOf(
      await player.answered(
        rig.discord.click(
          player.actor,
          review,
          `v1:step:${id}:${revision}:next:${cursor}:mistake:${at}:deal:${better}`,
        ),
      ),
    );
  expect(await tap(at + 1, 0)).toContain(`after move ${at + 1} of`);
  expect(await tap(at, 0)).toContain('lost the game');
  expect(await tap(at, 1)).toContain('The win was there');
});

test('history pages through my games with their skill, and opens a review or a replay', async () => {
  const rig = await startRig({ solver: () => ({ findFairDeal: async () => undefined }) });
  const player = rig.player();
  const quick = rig.behind(player);
  await winNew(quick, { deal: '5' });
  await rig.chores.coach();
  for (let game = 0; game < 10; game++) await loseNew(quick, { deal: '1' });
  const page = await player.press(await player.run('history'), 'history');
  expect(textOf(page)).toMatch(
    /^Your games\n🏆 \*\*Deal #5\*\* · Hard\n-# 0:00 · skill \d+ · .*\n11 games · Page 2 of 2$/,
  );
  expect(textOf(await player.choose(page, 'Deal #5', 'open'))).toContain('**Review** · Deal #5');
  expect(textOf(await player.choose(page, 'Deal #5', 'replay'))).toContain('Deal #5 · Hard\nUnranked');
});

test('history offers the dailies that I missed, unranked, once they have closed', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winDaily(rig.as('1'));
  expect(optionsOf(await player.run('history'))).toEqual([]);
  rig.now += 13 * HOUR;
  const board = await player.choose(await player.run('history'), 'Daily 2030-05-15');
  expect(textOf(board)).toContain(`Deal #${rig.games()[0].deal} · Medium\nUnranked`);
  expect(optionsOf(await player.run('history'))).toEqual([]);
});

test('a rival’s line opens once we have both finished, or the day is over, and to nobody elsewhere', async () => {
  const rig = await startRig();
  const [rival, player] = [rig.player('Rival'), rig.player()];
  const open = async (who, { id }) =>
    textOf(await who.answered(rig.discord.select(who.actor, card, 'v1:open', id)));
  const card = await rival.run('challenge', { deal: '5' });
  await rival.win(await rival.press(card, 'accept'));
  const board = await player.press(card, 'accept');
  expect(optionsOf(await player.press(card, 'standings'))).toEqual([]);
  expect(await open(player, rig.games()[0])).toContain('someone else’s game');
  await player.giveUp(board);
  const review = await player.choose(await player.press(card, 'standings'), '1. Rival');
  expect(textOf(await player.press(review, 'lesson:game', 'lesson:next'))).toContain(
    'Rival’s game · Deal #5 · after move 1',
  );

  const daily = await winDaily(rig.behind(rival));
  expect(await open(player, daily)).toContain('when the day is over');
  rig.now += DAY;
  expect(await open(player, daily)).toContain('Rival’s game');
  expect(await open(player.at({ guildId: '200' }), daily)).toContain('someone else’s game');
});

test('stats show how my skill has moved', async () => {
  const rig = await startRig({ solver: () => ({ findFairDeal: async () => undefined }) });
  const player = rig.player();
  const quick = rig.behind(player);
  await quick.giveUp(await playLine(quick, await start(quick, { deal: '5' }), losingLine('5')));
  await winNew(quick, { deal: '33' });
  await rig.chores.coach();
  await rig.chores.coach();
  const [later, earlier] = quick.history(0).games.map(({ skill }) => skill);
  expect(textOf(await player.run('stats'))).toMatch(
    new RegExp(`Skill\n\\*\\*${later}\\*\\* over your last game, (up|down) ${Math.abs(later - earlier)} on`),
  );
});
