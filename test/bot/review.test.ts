import { expect, test, vi } from 'vitest';
import { namedMove } from '../../src/discord/message/moves.ts';
import { linkText } from '../../src/discord/message/reasons.ts';
import { causeOf, chancesOf } from '../../src/discord/review/ratings.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import { positionOf, seek } from '../../src/engine/history.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { altText } from '../../src/render/text.ts';
import { solve } from '../../src/solver/search.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { dice } from '../solver/reference.ts';
import { winningLine } from '../support/lines.ts';
import { buttonOf, controlsOf, labelsOf, namesOf, optionsOf, textOf } from '../support/player.ts';
import { loseNew, playLine, start, winNew } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { gate } from '../support/services.ts';
import { plain, words } from '../support/words.ts';

const said = words.review;
/** It loses at its last move, for want of an empty column. */
const BLUNDER = ['JC>5', '5H>5', '9H>5', 'KD>6'].map(move);
const AT = 3;
const NO_STOCK = { solver: () => ({ findFairDeal: async () => undefined }) };

const says = (message, sentence) => expect(textOf(message)).toContain(plain(sentence));
const pickOf = (played) => ({ pick: played === 'deal' ? said.quiz.reserve : cardLabel(played.card) });
const shareId = ({ id, revision }) => `v1:share:${id}:${revision}`;
const click = (rig, player, message, id) => player.answered(rig.discord.click(player.actor, message, id));

/** The review is turned to the question at the losing move. */
async function startLost(options) {
  const { rig, player, board } = await startDealFive(options);
  const ended = await player.giveUp(await player.tap(board, BLUNDER));
  const { id, history } = rig.services.store.games.get(rig.games()[0].id);
  const first = await player.press(ended, 'review');
  const chart = await player.select(first, 'chart-0-0');
  const question = await player.choose(chart, '❌');
  return { rig, player, ended, id, first, chart, question, position: positionOf(seek(history, AT)) };
}

test('a review leads with its verdict and the move that mattered, and can be shared', async () => {
  const { player, first } = await startLost();
  expect(textOf(first).split('\n').slice(1, 3)).toEqual(
    [said.lost.mistake, said.lostBy({ turn: AT + 1, move: namedMove(BLUNDER[AT]) })].map(plain),
  );
  expect(textOf(await player.press(first, 'sharePast'))).toContain(said.share.heading);
});

test('no page of a review has more than four controls', async () => {
  const { player, first } = await startLost();
  const roll = dice(26);
  let page = first;
  for (let tap = 0; tap < 60; tap++) {
    expect(controlsOf(page).length).toBeLessThanOrEqual(4);
    const turns = controlsOf(page).filter(
      ({ disabled, custom_id }) => !disabled && /:review/.test(custom_id),
    );
    const { label, options } = turns[roll(turns.length)];
    page = await (options
      ? player.select(page, options[roll(options.length)].value)
      : player.press(page, label));
  }
});

test('a loss by a move near the best is a close call, with both chances', () => {
  const choice = { chance: 0.9, bestChance: 0.95, best: BLUNDER[1] };
  const turn = { move: BLUNDER[0], rating: 'bad-luck', choice };
  expect([causeOf(turn), causeOf({ ...turn, choice: { ...choice, chance: 0.95 } })]).toEqual([
    'close-call',
    'bad-luck',
  ]);
  expect(chancesOf(words, turn)).toMatch(/90.+95/);
});

test('a key moment first asks, giving nothing away, and then gives every move’s odds and the reason', async () => {
  const { rig, player, id, first, question, position } = await startLost();
  expect(first.visibleTo).toBe(player.user.id);
  expect(question.content).toContain(said.quiz.question);
  expect(textOf(question)).not.toMatch(/%|❌/);
  expect(question.attachments[0].description).toBe(altText(words, { view: mask(position) }));

  const answer = await player.press(question, 'reviewPick:KD');
  const { moments } = await rig.behind(player).review(id);
  const page = { kind: 'moment', moment: moments.length - 1, step: 0, picked: BLUNDER[AT] };
  const { moves } = (await rig.behind(player).review(id, page)).content.quiz.answer;
  expect(moves).toHaveLength(controlsOf(question)[0].options.length);
  for (const { move, chance, wasPlayed } of moves)
    says(answer, said.quiz.chance({ ...pickOf(move), chance, wasPlayed }));
  says(answer, said.quiz.verdicts.mistake(pickOf(BLUNDER[AT])));
  says(answer, said.quiz.why(pickOf(BLUNDER[AT])));
  expect(answer.embeds).toEqual([]);

  const best = moves.find(({ loses }) => !loses).move;
  const right = await player.press(question, `reviewPick:${formatMove(best)}`);
  says(right, said.quiz.verdicts.fine(pickOf(best)));
  says(right, said.quiz.why(pickOf(BLUNDER[AT])));
  const pictures = [question, answer, await player.press(answer, 'reviewPick:why')];
  expect(new Set(pictures.map(({ attachments }) => attachments[0].data.toString('base64'))).size).toBe(3);
});

test('a long reason is told in steps, which leave no link out', async () => {
  const { rig, player, id, question } = await startLost();
  const { moments } = await rig.behind(player).review(id);
  const page = { kind: 'moment', moment: moments.length - 1, step: 0, picked: BLUNDER[AT] };
  const { lock, lastStep } = (await rig.behind(player).review(id, page)).content.quiz.answer.trap.reason;
  let shown = await player.press(question, 'reviewPick:KD');
  const told = [];
  for (let step = 0; step < lastStep; step++) {
    shown = await player.press(shown, 'reviewPick:why');
    told.push(
      ...textOf(shown)
        .split('\n')
        .filter((line) => /^\*\*\d/.test(line)),
    );
  }
  expect(lastStep).toBeGreaterThan(1);
  expect(told.map((line) => Number(/\d+/.exec(line)))).toEqual(lock.links.map((_, index) => index + 1));
  expect(told).toEqual(lock.links.map((link) => expect.stringContaining(plain(linkText(words, link)))));
  expect(lock.links.flatMap(({ holds }) => holds ?? []).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  says(shown, said.quiz.noneFirst);
  expect(labelsOf(shown)).not.toContain(said.buttons.moreLinks);
  says(await player.press(shown, 'reviewPick:back'), said.quiz.links({ step: lastStep - 1, of: lastStep }));
});

test('a careful win is reviewed by the traps that it avoided, and Next jumps between them', async () => {
  const rig = await startRig();
  const player = rig.player();
  const won = await winNew(rig.behind(player), { deal: '5' });
  let page = await player.choose(
    await player.run('history'),
    words.common.titles.deal({ deal: '5' }),
    'open',
  );
  const { moments } = await rig.behind(player).review(rig.games()[0].id);
  expect(moments.length).toBeGreaterThan(1);
  expect(optionsOf(page).map(({ label }) => label)).not.toContain(said.pages.chart);
  expect(textOf(page)).not.toContain(plain(said.wouldLose({ move: namedMove('deal') })));
  for (const [index, { cursor }] of moments.entries()) {
    page = await player.press(page, index > 0 ? 'reviewPage:next' : 'reviewPage:moment');
    says(page, said.where.moment({ step: index + 1, of: moments.length, turn: cursor + 1 }));
    page = await player.press(page, 'reviewPick');
  }
  expect(labelsOf(page)).not.toContain(words.common.next);
  const marks = moments.map(({ rating }) => ({ fine: '✅', lucky: '🍀' })[rating]).join('');
  expect(textOf(await click(rig, player, page, shareId(won))).split('\n')[1]).toBe(`${marks}🏆`);
});

test('the chart names the losing move, and How to win follows a winning line to its end', async () => {
  const { player, chart, question } = await startLost();
  expect(chart.attachments[0].description).toContain(said.chart.mistakes({ turns: ['4'], hasMore: false }));
  const line = await player.press(question, 'reviewPick:KD', 'reviewPage:win', 'reviewPage:next');
  const end = await player.choose(line, said.pages.end);
  expect(end.attachments[0].description).toContain(words.picture.won);
  expect(namesOf(end)).not.toContain('tryFrom');
});

test('Try from here is a game from that position, which counts for nothing and is marked in history', async () => {
  const { rig, player, question, position } = await startLost();
  await player.move(await player.run('play'));
  const quick = rig.behind(player);
  const before = quick.stats(player.user.id);
  const board = await player.press(question, 'reviewPick:KD', 'reviewPage:win', 'tryFrom');
  expect(board.attachments[0].description).toBe(altText(words, { view: mask(position), stars: 0 }));
  await playLine(quick, quick.latestBoard(rig.games()[2].id), solve(position).moves);
  expect(rig.games().map(({ status }) => status)).toEqual(['given-up', 'open', 'won']);
  expect(quick.stats(player.user.id)).toEqual(before);
  expect(quick.leaderboard({ by: 'wins', period: 'all', page: 0 }).rows).toEqual([]);
  const history = await player.run('history');
  expect(optionsOf(history)[0].label).toContain(words.history.practice);
  expect(textOf(history).split(words.history.practice)).toHaveLength(2);
});

test('a rescued win is reviewed and shared with the line that was taken back', async () => {
  const { rig, player } = await startDealFive();
  const quick = rig.behind(player);
  const lost = await playLine(quick, quick.latestBoard(rig.games()[0].id), BLUNDER);
  await playLine(quick, await quick.act(lost, { kind: 'rewind', cursor: 0 }), winningLine('5'));
  const first = await player.choose(
    await player.run('history'),
    words.common.titles.deal({ deal: '5' }),
    'open',
  );
  says(first, said.findings.recovered);
  const share = await click(rig, player, first, shareId(rig.games()[0]));
  expect(textOf(share).split('\n')[1]).toMatch(/^[✅🍀]*❌[✅🍀]*🏆$/u);
  expect(textOf(share)).not.toMatch(/[♠♥♦♣]/);
  expect(controlsOf(share).map(({ custom_id }) => custom_id)).toEqual(['v1:playDeal:5']);
});

test('a review tells a game given up too soon from one that never could be won', async () => {
  const { player, board } = await startDealFive();
  const early = await player.press(
    await player.giveUp(await player.tap(board, BLUNDER.slice(0, 1))),
    'review',
  );
  says(early, said.findings.winnable);
  says(await player.choose(await player.press(early, 'reviewPage:finish'), said.pages.end), said.wins);
  const hopeless = await player.giveUp(await player.move(await player.run('play', { deal: '5435' })));
  says(await player.press(hopeless, 'review'), said.findings.hopeless);
});

test('the text board gets the chart in words', async () => {
  const { player, ended } = await startLost();
  await player.press(await player.run('settings'), 'setting:textBoard');
  const chart = await player.select(await player.press(ended, 'review'), 'chart-0-0');
  expect(chart.attachments).toEqual([]);
  says(chart, said.chart.mistakes({ turns: ['4'], hasMore: false }));
});

test('an analysis is made once, whoever asks and however', async () => {
  const analyse = vi.fn();
  const { rig, player, ended, question } = await startLost({
    solver: (real) => ({
      analyse: analyse.mockImplementation(real.analyse),
      findFairDeal: async () => undefined,
    }),
  });
  await player.press(question, 'reviewPick:KD', 'reviewPage:win', 'reviewPage:next');
  await click(rig, player, ended, shareId(rig.games()[0]));
  await rig.chores.coach();
  expect(analyse).toHaveBeenCalledTimes(1);
});

test('a slow review says that it is coming, and then takes that note’s place', async () => {
  const { open, opened } = gate();
  const { rig, player, board } = await startDealFive({
    solver: (real) => ({ analyse: (...asked) => opened.then(() => real.analyse(...asked)) }),
  });
  const ended = await player.giveUp(await player.tap(board, BLUNDER));
  rig.discord.click(player.actor, ended, buttonOf(ended, 'review').custom_id);
  const coming = await player.sees(said.coming);
  open();
  expect(await player.sees(said.lost.mistake)).toMatchObject({ id: coming.id, visibleTo: player.user.id });
});

test('the ids of a review’s controls are fixed', async () => {
  const { player, id, question } = await startLost();
  const why = buttonOf(await player.press(question, 'reviewPick:deal'), 'reviewPick:why').custom_id;
  const moment = why.split(':')[4];
  expect(why).toBe(`v1:reviewPick:why:${id}:${moment}:1:deal`);
  const line = await player.press(question, 'reviewPick:KD', 'reviewPage:win');
  expect(buttonOf(line, 'reviewPage:next').custom_id).toBe(`v1:reviewPage:next:${id}:win:${moment}:1`);
  expect(buttonOf(line, 'tryFrom').custom_id).toBe(`v1:tryFrom:${id}:win:${moment}:0`);
});

test('Review and Share on someone else’s ended board say whose they are', async () => {
  const { rig, ended } = await startLost();
  const other = rig.player('Other');
  says(await other.press(ended, 'review'), words.refusals.because['not-your-review']);
  says(await click(rig, other, ended, shareId(rig.games()[0])), words.refusals.because['not-your-share']);
});

test('history pages through my games with their traps, and opens a review, a share or a replay', async () => {
  const rig = await startRig(NO_STOCK);
  const player = rig.player();
  const quick = rig.behind(player);
  await winNew(quick, { deal: '5' });
  await rig.chores.coach();
  for (let game = 0; game < 5; game++) await loseNew(quick, { deal: '1' });
  const page = await player.press(await player.run('history'), 'history');
  const title = words.common.titles.deal({ deal: '5' });
  says(page, `🏆 **${title}** · ${words.common.grades.hard}`);
  says(page, words.history.traps(quick.history(1).games[0].traps));
  says(page, words.common.page({ page: 2, pages: 2 }));
  says(page, '★★★');
  says(await player.choose(page, title, 'open'), `${said.heading} · ${title}`);
  says(await player.choose(page, title, 'sharePast'), `${said.share.heading} · ${title}`);
  await player.choose(page, title, 'replay');
  expect(rig.games().at(-1)).toMatchObject({ deal: '5', status: 'open', taint: 'repeat' });
});

test('a daily that I missed is offered once it has closed, keeps its date, and stays on offer until I play it', async () => {
  const rig = await startRig();
  const player = rig.player();
  const { daily } = await rig.as('1').joinDaily();
  const title = words.common.titles.daily(daily);
  const missed = async () =>
    controlsOf(await player.run('history')).find(({ custom_id }) => custom_id === 'v1:missed');
  expect(await missed()).toBeUndefined();
  rig.now += 13 * HOUR;
  const board = await player.choose(await player.run('history'), title);
  says(board, title);
  expect(rig.games()[1]).toMatchObject({ deal: rig.games()[0].deal, origin: 'late' });
  expect((await missed()).options).toMatchObject([{ label: title }]);
  await player.giveUp(await player.move(board));
  expect(await missed()).toBeUndefined();
  says(await player.run('history'), title);
});

test('a finisher reviews their own daily at once, with its number, winning lines, practice and rivals’ games still sealed', async () => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  const rival = await rig.as('1').giveUp(await rig.as('1').move(await rig.as('1').joinDaily(), 'deal'));
  const own = await quick.giveUp(await quick.move(await quick.joinDaily(), 'deal'));
  const first = await player.choose(
    await player.run('history'),
    words.common.titles.daily(own.daily),
    'open',
  );
  const step = await player.select(first, 'game-0-0');
  for (const page of [first, step])
    expect(JSON.stringify([page.content, page.components])).not.toContain(rig.dealOf(own));
  expect(namesOf(step)).not.toContain('tryFrom');
  await expect(quick.practise(own.id, { kind: 'game', moment: 0, step: 0 })).rejects.toThrow('daily-sealed');
  for (const kind of ['win', 'finish'])
    await expect(quick.review(own.id, { kind, moment: 0, step: 0 })).rejects.toThrow('daily-sealed');
  await expect(quick.review(rival.id)).rejects.toThrow('daily-sealed');
  expect(namesOf(await click(rig, player, first, shareId(own)))).toEqual(['daily']);

  rig.now += DAY;
  expect(await quick.review(rival.id)).toMatchObject({ rival: 'Player 1', isSealed: false });
  await expect(rig.as(player.user.id, '200').review(rival.id)).rejects.toThrow('not-your-review');
  expect(namesOf(await click(rig, player, await player.run('history'), shareId(own)))).toEqual(['playDeal']);
});

test('a review of another’s game marks my open game on that deal as seen', async () => {
  const rig = await startRig();
  const player = rig.player();
  const rival = await rig.as('1').giveUp(await rig.as('1').move(await rig.as('1').joinDaily(), 'deal'));
  rig.now += DAY;
  const board = await player.run('play', { deal: rig.dealOf(rival) });
  expect(rig.games().slice(1)).toMatchObject([{ taint: null }]);
  await player.press(
    await player.answered(rig.discord.select(player.actor, board, 'v1:open', rival.id)),
    'tryFrom',
  );
  expect(rig.games().slice(1)).toMatchObject([{ taint: 'repeat' }, { origin: 'practice' }]);
});

test('a rival’s game opens once we have both finished, and shows the move where we parted', async () => {
  const rig = await startRig();
  const [rival, player] = [rig.player('Rival'), rig.player()];
  await rival.run('challenge', { deal: '5' });
  const post = await rig.discord.until(() =>
    rig.discord.messages(player.actor).find((each) => namesOf(each).includes('accept')),
  );
  const theirs = await rival.giveUp(await rival.tap(await rival.press(post, 'accept'), BLUNDER.slice(0, 1)));
  const board = await player.press(post, 'accept');
  const [{ id }] = rig.games();
  expect(optionsOf(await player.press(post, 'standings'))).toEqual([]);
  await expect(rig.behind(player).review(id)).rejects.toThrow('not-your-review');
  expect(await rig.behind(rival).review(id)).toMatchObject({ hasParting: false });

  const own = await player.press(
    await player.giveUp(await player.tap(board, BLUNDER)),
    'review',
    'reviewPage:parted',
  );
  says(own, said.parted.at({ name: 'Rival', turn: 2 }));
  says(own, said.parted.own({ move: namedMove(BLUNDER[1]) }));
  says(own, said.parted.theirEnd({ name: 'Rival' }));
  const back = await rival.press(theirs, 'review', 'reviewPage:parted');
  says(back, said.parted.theirs({ name: 'Player', move: namedMove(BLUNDER[1]) }));
  says(back, said.parted.ownEnd);
  const other = await player.press(
    await player.choose(await player.press(post, 'standings'), '2. Rival'),
    'reviewPage:parted',
  );
  says(other, said.rivalsGame({ name: 'Rival' }));
  says(other, said.parted.own({ move: namedMove(BLUNDER[1]) }));
  expect(
    (await rig.as(player.user.id, '200').review(id, { kind: 'parted', moment: 0, step: 0 })).content,
  ).toMatchObject({
    kind: 'parted',
    rival: 'Rival',
  });
  await expect(rig.as('9', '200').review(id)).rejects.toThrow('not-your-review');
});

test('stats show the share of traps that I avoided', async () => {
  const rig = await startRig(NO_STOCK);
  const player = rig.player();
  const quick = rig.behind(player);
  await winNew(quick, { deal: '5' });
  await quick.giveUp(
    await playLine(quick, await start(quick, { deal: '33' }), winningLine('33').slice(0, 3)),
  );
  await rig.chores.coach();
  await rig.chores.coach();
  const [a, b] = quick.history(0).games.map(({ traps }) => traps);
  expect(a.met + b.met).toBeGreaterThan(1);
  says(
    await player.run('stats'),
    `${words.stats.card.traps} ${words.format.percent((a.avoided + b.avoided) / (a.met + b.met))}`,
  );
});

test('stats show my puzzle rating and best run, to me alone', async () => {
  const rig = await startRig();
  const player = rig.player();
  const progress = { rating: 1432, rated: 9, run: 1, bestRun: 7 };
  await rig.services.store.write((store) => {
    store.players.introduce({ player: player.user.id, name: 'Player' }, '100');
    store.puzzles.saveProgress(player.user.id, progress);
  });
  says(
    await player.run('stats'),
    `${words.stats.card.puzzles} ${words.format.number(1432)} · ${words.stats.card.bestRun} 7`,
  );
  expect(rig.as('1').stats(player.user.id).own).toBeUndefined();
});
