// Over every origin, advantage and ending: the warning, the board afterwards and the records all agree.
import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { playLine, start, winDaily } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

async function accept(player, deal) {
  const { challenge } = await player.createChallenge({ deal }, true);
  return (await player.acceptChallenge(challenge.id, 'agreed')).game;
}

const ORIGINS = {
  dealt: (player) => start(player),
  chosen: (player) => start(player, { deal: '33' }),
  unwinnable: (player) => start(player, { deal: '1' }),
  shuffled: (player) => start(player, { difficulty: 'any' }),
  daily: (player) => player.joinDaily(),
  challenge: (player) => accept(player, '5'),
  async practice(player) {
    const { id } = await player.giveUp(await start(player, { deal: '37' }));
    return await player.practise(id, { kind: 'game', moment: 0, step: 0 });
  },
};

const ENDINGS = {
  'given up untouched': (player, game) => player.giveUp(game),
  'given up': (player, game) => player.giveUp(game),
  won: (player, game) => playLine(player, game, winningLine(player.world.dealOf(game))),
};

function recordsOf(player, game) {
  const here = player.stats(player.id);
  const own = (by) => player.leaderboard({ by, period: 'all', page: 0 }).own?.score ?? 0;
  return {
    losses: here.played - here.wins,
    winStreak: here.winStreak,
    dailyStreak: player.dailyReport().streak,
    isEasyOpen: ['open', 'under-way'].includes(player.todayView().games.easy.state),
    daily: player.dailyReport().server.standings.own !== undefined,
    challenges: Number(!!game.challenge && !!player.challenge(game.challenge).standings.own),
    ranked: own('ranked'),
    points: own('points'),
    wins: own('wins'),
  };
}

async function check(world, id, origin, advantage, ending) {
  const player = world.as(id, id);
  let game = await ORIGINS[origin](player);
  if (ending === 'won' && !winningLine(world.dealOf(game))) return;
  const hintWarning = advantage === 'hint' ? player.askToHint(game)?.stakes : undefined;
  const wasRanked = game.ranking === 'ranked';
  const beforeHint = recordsOf(player, game);
  if (advantage === 'hint') ({ game } = await player.hint(game));
  if (advantage === 'repeat') world.services.store.games.markRepeated(id, world.dealOf(game));
  if (ending === 'given up') game = await player.move(game, 'deal');

  const before = recordsOf(player, game);
  const warning = player.askToGiveUp(game).stakes;
  const ended = await ENDINGS[ending](player, game);
  const after = recordsOf(player, game);
  const { stakes, earned } = ended.outcome;
  const label = `${origin}, ${advantage}, ${ending}, with a streak of ${before.winStreak}`;

  const lost = (streak, from = before) => (after[streak] < from[streak] ? from[streak] : 0);
  expect({ ...stakes, winStreaks: stakes.winStreaks?.server ?? 0, ...earned }, label).toEqual({
    loss: after.losses > before.losses ? 'yes' : 'no',
    ranking: false,
    turn:
      before.isEasyOpen && !after.isEasyOpen && after.points === before.points && advantage !== 'hint'
        ? 'easy'
        : undefined,
    winStreaks: lost('winStreak'),
    dailyStreak: lost('dailyStreak'),
    daily: after.daily,
    challenges: after.challenges,
    ranked: after.ranked - before.ranked,
    points: after.points - before.points,
    wins: after.wins - before.wins,
  });
  const kept = origin === 'shuffled' && ending === 'given up' ? 'if-winnable' : stakes.loss;
  if (ending !== 'won') expect(warning, label).toEqual({ ...stakes, loss: kept });
  if (advantage !== 'hint') return;
  expect(hintWarning?.turn, label).toBe(origin === 'dealt' ? 'easy' : undefined);
  expect(hintWarning?.ranking ?? false, label).toBe(wasRanked);
  expect(hintWarning?.winStreaks?.server ?? 0, label).toBe(lost('winStreak', beforeHint));
  expect(hintWarning?.dailyStreak ?? 0, label).toBe(lost('dailyStreak', beforeHint));
}

test.each(Object.keys(ORIGINS))('a %s game costs and earns what is said of it', async (origin) => {
  const world = await startServices();
  const cases = [false, true].flatMap((hasStreak) =>
    ['clean', 'hint', 'repeat'].flatMap((advantage) =>
      Object.keys(ENDINGS).map((ending) => ({ hasStreak, advantage, ending })),
    ),
  );
  await Promise.all(cases.map(({ hasStreak }, id) => hasStreak && winDaily(world.as(`${id}`, `${id}`))));
  world.now += DAY;
  await Promise.all(
    cases.map(({ advantage, ending }, id) => check(world, `${id}`, origin, advantage, ending)),
  );
  expect(world.games().filter(({ status }) => status !== 'open').length).toBeGreaterThan(cases.length);
});
