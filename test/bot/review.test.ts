import { expect, test, vi } from 'vitest';
import { namedMove } from '../../src/discord/message/moves.ts';
import { keptWinText, linkText, lockText } from '../../src/discord/message/reasons.ts';
import { timestamp } from '../../src/discord/message/text.ts';
import { causeOf, turnRiskText } from '../../src/discord/review/ratings.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import { positionOf, seek } from '../../src/engine/history.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { advance } from '../../src/engine/rules.ts';
import { altText } from '../../src/render/text.ts';
import { solve } from '../../src/solver/search.ts';
import { DAY } from '../../src/support/clock.ts';
import { dice } from '../solver/reference.ts';
import { winningLine } from '../support/lines.ts';
import { buttonOf, controlsOf, labelsOf, namesOf, optionsOf, textOf } from '../support/player.ts';
import { playLine, start, winNew } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { gate } from '../support/services.ts';
import { plain, words } from '../support/words.ts';

const said = words.review;
/** It loses at its last move, for want of an empty column, which is too deep a reason to follow. */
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
  const question = await player.choose(first, '❌');
  return { rig, player, ended, id, first, question, position: positionOf(seek(history, AT)) };
}

/** Plays a line, gives up and opens the review. */
async function reviewOf(deal, line) {
  const rig = await startRig(NO_STOCK);
  const player = rig.player();
  const board = await player.tap(await player.run('play', { deal }), line.split(' ').map(move));
  const first = await player.press(await player.giveUp(board), 'review');
  const behind = (page) =>
    rig.behind(player).review(rig.games()[0].id, page && { moment: 0, step: 0, ...page });
  return { player, first, behind };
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

test('a losing move is told as a risk of some size, beside the move that was safer', () => {
  const choice = { chance: 0.75, bestChance: 0.875, best: BLUNDER[1] };
  const turn = { move: BLUNDER[0], rating: 'bad-luck', choice };
  const safest = { ...turn, choice: { chance: 1, bestChance: 1, best: BLUNDER[0] } };
  expect([causeOf(turn), causeOf(safest)]).toEqual(['close-call', 'bad-luck']);
  expect(turnRiskText(words, turn)).toBe(
    `${said.risk({ risk: 0.25 })} ${said.safer({ move: namedMove(BLUNDER[1]), risk: 0.125 })}`,
  );
  // A move that lost is never said to have run no risk.
  expect(turnRiskText(words, safest)).toBe(`${said.risk({ risk: 0.01 })} ${said.safest}`);
});

test('a key moment first asks, giving nothing away, and then gives every move’s risk', async () => {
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
    says(answer, said.quiz.risk({ ...pickOf(move), risk: 1 - chance, wasPlayed }));
  says(answer, said.quiz.verdicts.mistake(pickOf(BLUNDER[AT])));

  const best = moves.find(({ loses }) => !loses).move;
  const right = await player.press(question, `reviewPick:${formatMove(best)}`);
  says(right, said.quiz.verdicts.fine(pickOf(best)));
  says(right, said.wouldLose({ move: namedMove(BLUNDER[AT]) }));
});

test.each([
  ['at once', '834', 'AS>6 JS>7 deal', 6, 0],
  ['two moves ahead', '303', '8D>2 3H>3 6H>4 TD>6 JD>2 5C>3 KC>7', 3, 2],
])(
  'one Why? gives every link of a lock that shows %s, from the verdict or the quiz',
  async (_, deal, line, links, ahead) => {
    const { player, first, behind } = await reviewOf(deal, line);
    const { moment, turn } = (await behind()).content;
    const { reason } = (await behind({ kind: 'moment', moment, picked: turn.move })).content.quiz.answer.loss;
    expect([reason.links.length, reason.moves.length]).toEqual([links, ahead]);
    const why = await player.press(first, 'reviewPick:why');
    for (const link of reason.links) says(why, linkText(words, link));
    expect(labelsOf(why)).not.toContain(words.reasons.why);
    expect(why.attachments[0].description).toBe(altText(words, { view: reason.view }));

    const answer = await player.press(
      await player.select(first, `moment-${moment}-0`),
      `reviewPick:${formatMove(turn.move)}`,
    );
    says(answer, lockText(words, reason));
    expect(answer.attachments[0].data).toEqual(why.attachments[0].data);
    expect((await player.press(answer, 'reviewPick:why')).content).toBe(why.content);
  },
);

test('a loss that lies deep is said to, and shows the move that kept the win', async () => {
  const { rig, player, id, first, question, position } = await startLost();
  const { moment } = (await rig.behind(player).review(id)).content;
  const { next } = (await rig.behind(player).review(id, { kind: 'win', moment, step: 0 })).content;
  expect(solve(advance(position, next).position).verdict).toBe('winnable');
  const line = await player.press(first, 'reviewPick:why', 'reviewPage:win');
  for (const page of [
    await player.press(first, 'reviewPick:why'),
    await player.press(question, 'reviewPick:KD'),
  ]) {
    says(page, `${words.reasons.deep} ${keptWinText(words, next)}`);
    expect(labelsOf(page)).not.toContain(words.reasons.why);
    expect(page.attachments[0].description).toBe(line.attachments[0].description);
  }
});

test.each([
  [
    '954598060',
    '8S>2 6H>5 5D>4 4D>4 9S>3 JD>1 TS>5 3C>1 2C>1 KH>5 3D>4 4C>6 QH>5 deal JH>5 QC>2 QD>3 5C>2 AD>6 TH>5 8H>7 9H>5 KC>7 6C>2',
    { avoided: 1, met: 6 },
  ],
  ['1', '5S>7 4D>5 2C>3 3D>5 TH>4 JS>2 5C>3', { avoided: 0, met: 2 }],
])('on deal %s, every trap that is counted can be seen', async (deal, line, traps) => {
  const { player, first } = await reviewOf(deal, line);
  says(first, said.traps(traps));
  const pages = [await player.choose(first, said.traps(traps))];
  while (labelsOf(pages.at(-1)).includes(words.common.next))
    pages.push(await player.press(pages.at(-1), 'reviewPage:next'));
  const avoided = said.trapAvoided({ move: 'deal' }).split(' ')[0];
  expect(new Set(pages.map(({ content }) => content.split('\n')[1])).size).toBe(traps.met);
  expect(pages.filter(({ content }) => content.includes(avoided))).toHaveLength(traps.avoided);
});

test('a win by hints, or on a deal seen before, is not praised for the traps that it avoided', async () => {
  const rig = await startRig(NO_STOCK);
  const player = rig.player();
  const quick = rig.behind(player);
  const hinted = await quick.hint(await start(quick, { deal: '5' }));
  const games = [await playLine(quick, hinted.game, winningLine('5')), await winNew(quick, { deal: '5' })];
  for (const [index, finding] of ['hinted', 'repeated'].entries()) {
    const first = await click(rig, player, await player.run('history'), `v1:open:${games[index].id}`);
    expect(textOf(first).split('\n').slice(1)).toEqual([plain(said.findings[finding])]);
    expect(optionsOf(first).map(({ value }) => value)).not.toContain('trap-0-0');
  }
});

test('a careful win is reviewed by the traps that it avoided, and Next jumps between them', async () => {
  const rig = await startRig();
  const player = rig.player();
  const won = await winNew(rig.behind(player), { deal: '5' });
  let page = await player.press(
    await player.choose(await player.run('history'), words.common.titles.deal({ deal: '5' })),
    'open',
  );
  const { moments } = await rig.behind(player).review(rig.games()[0].id);
  expect(moments.length).toBeGreaterThan(1);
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

test('How to win follows a winning line to its end', async () => {
  const { player, question } = await startLost();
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
  const first = await player.press(
    await player.choose(await player.run('history'), words.common.titles.deal({ deal: '5' })),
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
  const { player, id, first, question } = await startLost();
  const why = buttonOf(first, 'reviewPick:why').custom_id;
  const moment = why.split(':')[4];
  expect(why).toBe(`v1:reviewPick:why:${id}:${moment}:1:KD>6`);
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

test('a finisher reviews their own daily at once, with its number, winning lines, practice and rivals’ games still sealed', async () => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  const rival = await rig.as('1').giveUp(await rig.as('1').move(await rig.as('1').joinDaily(), 'deal'));
  const own = await quick.giveUp(await quick.move(await quick.joinDaily(), 'deal'));
  const first = await player.press(
    await player.choose(await player.run('history'), words.common.titles.daily(own.daily)),
    'open',
  );
  says(first, said.restOpens({ when: timestamp(own.daily.closesAt, 't') }));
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
  expect(await quick.review(rival.id)).toMatchObject({ rival: 'Player 1', sealedUntil: undefined });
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
  const [a, b] = quick.history(0).games.map(({ id }) => quick.pastGame(id).traps);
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
