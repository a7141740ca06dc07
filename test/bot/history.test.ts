import { expect, test } from 'vitest';
import { parseControl } from '../../src/discord/message/custom-id.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { controlsOf, namesOf, optionsOf, textOf } from '../support/player.ts';
import { loseNew, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const said = words.history;
const NO_STOCK = { solver: () => ({ findFairDeal: async () => undefined }) };
const says = (message, sentence) => expect(textOf(message)).toContain(plain(sentence));

test('history is a list with one menu, which opens a game to review, share or replay', async () => {
  const rig = await startRig(NO_STOCK);
  const player = rig.player();
  const quick = rig.behind(player);
  const { id } = await winNew(quick, { deal: '5' });
  await rig.chores.coach();
  for (let game = 0; game < 5; game++) await loseNew(quick, { deal: '1' });
  const first = await player.run('history');
  expect([namesOf(first), optionsOf(first).length]).toEqual([['pastGame', 'history'], 5]);

  const title = words.common.titles.deal({ deal: '5' });
  const second = await player.press(first, 'history');
  for (const part of [`🏆 **${title}**`, '★★★', words.common.page({ page: 2, pages: 2 })]) says(second, part);

  const game = await player.choose(second, title);
  expect([game.id, namesOf(game)]).toEqual([first.id, ['open', 'sharePast', 'replay', 'history']]);
  expect(game.attachments.map(({ filename }) => filename)).toEqual(['win.png']);
  for (const part of [words.common.grades.hard, words.review.traps(quick.pastGame(id).traps)])
    says(game, part);
  says(await player.press(game, 'open'), `${words.review.heading} · ${title}`);
  says(await player.press(game, 'sharePast'), `${words.review.share.heading} · ${title}`);
  await player.press(game, 'replay');
  expect(rig.games().at(-1)).toMatchObject({ deal: '5', status: 'open', taint: 'repeat' });

  const back = await player.press(game, 'history');
  expect([back.content, back.attachments]).toEqual([second.content, []]);
});

test('a daily that was left past its day opens with Play on alone', async () => {
  const rig = await startRig();
  const player = rig.player();
  await player.move(await player.run('daily'));
  rig.now += 2 * DAY;
  const history = await player.run('history');
  says(history, said.unfinished);
  const game = await player.select(history, rig.games()[0].id);
  expect(namesOf(game)).toEqual(['replay', 'history']);
  expect(namesOf(await player.press(game, 'replay'))).toContain('undo');
});

test('nobody opens another player’s game', async () => {
  const rig = await startRig(NO_STOCK);
  const [player, other] = [rig.player(), rig.player('Other')];
  const { id } = await loseNew(rig.behind(player), { deal: '1' });
  const answer = rig.discord.click(other.actor, await other.run('history'), `v1:pastGame:0:${id}`);
  says(await other.answered(answer), words.refusals.because['not-your-game']);
});

test('a daily that I missed is offered once it has closed, keeps its date, and stays on offer until I play it', async () => {
  const rig = await startRig();
  const player = rig.player();
  const title = words.common.titles.daily((await rig.as('1').joinDaily()).daily);
  const missed = async () => player.press(await player.run('history'), 'missedDailies');
  expect(namesOf(await player.run('history'))).toEqual(['start']);

  rig.now += 13 * HOUR;
  const board = await player.choose(await missed(), title);
  says(board, title);
  expect(rig.games()[1]).toMatchObject({ deal: rig.games()[0].deal, origin: 'late' });
  expect(optionsOf(await missed())).toMatchObject([{ label: title }]);

  const before = await player.run('history');
  await player.giveUp(await player.move(board));
  const none = await player.press(before, 'missedDailies');
  says(none, said.missed.none);
  const after = await player.press(none, 'history');
  says(after, title);
  expect(controlsOf(after).map(({ custom_id }) => custom_id)).toEqual(['v1:pastGame:0']);
});

test.each([
  ['v1:pastGame:2', ['g'], { page: 2, id: 'g' }],
  ['v1:missedDailies:2', [], { page: 2 }],
  ['v1:replay:g', [], { id: 'g' }],
])('%s keeps its meaning', (id, chosen, fields) => {
  expect(parseControl(id, chosen)).toEqual({ name: id.split(':')[1], fields });
});
