// "Played" means the same in history, in the calendar and in the tiles of the stats card.
import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { dice } from '../solver/reference.ts';
import { lose, start, win, winNew } from '../support/plays.ts';
import { NOON, startServices } from '../support/services.ts';

const FIRST_OF_MAY = Math.floor(NOON / DAY) - 14;

const ON_ITS_DAY = {
  ignored: async () => {},
  opened: (player) => player.joinDaily(),
  'moved in': async (player) => player.move(await player.joinDaily(), 'deal'),
  'given up unmoved': async (player) => player.giveUp(await player.joinDaily()),
  lost: async (player) => lose(player, await player.joinDaily()),
  won: async (player) => win(player, await player.joinDaily()),
};

const openLate = (player, day) => start(player, { deal: player.dealOfPastDay(day) });
const fromTheStart = (player, game) =>
  game.moveCount > 0 ? player.act(game, { kind: 'rewind', cursor: 0 }) : game;

const LATER = {
  ignored: async () => {},
  opened: openLate,
  'moved in': async (player, day) =>
    player.move(await fromTheStart(player, await openLate(player, day)), 'deal'),
  won: async (player, day) => win(player, await fromTheStart(player, await openLate(player, day))),
};

/** Gives the day's mark, and how many games were played and won on its deal. */
function modelOf(first, later) {
  const hasEnded = first === 'lost' || first === 'won';
  const movesLater = later === 'moved in' || later === 'won';
  const played = Number(hasEnded) + Number(movesLater || first === 'moved in');
  const kind = first === 'won' ? 'won' : later === 'won' ? 'late' : played > 0 ? 'played' : 'missed';
  return { kind, played, wins: Number(first === 'won') + Number(later === 'won') };
}

const historyOf = (player) =>
  Array.from({ length: player.history(0).pages }, (_, page) => player.history(page).games).flat();

test.each([1, 2, 3])(
  'history, calendar and tiles follow one plain model of a month (seed %i)',
  async (seed) => {
    const world = await startServices({ seed: BigInt(seed) });
    const [player, roll] = [world.as('1'), dice(seed)];
    // Every pair of what is done on the day and what is done later has one day, in a random order.
    const cases = Object.keys(ON_ITS_DAY)
      .flatMap((first) => Object.keys(LATER).map((later) => ({ first, later, order: roll(1000) })))
      .sort((a, b) => a.order - b.order)
      .map(({ first, later }, index) => ({
        first,
        later,
        day: FIRST_OF_MAY + index,
        ...modelOf(first, later),
      }));

    for (const { first, day } of cases) {
      world.now = (day + 0.5) * DAY;
      await world.as('2').joinDaily();
      await ON_ITS_DAY[first](player);
    }
    world.now += DAY;
    for (const { later, day } of cases) await LATER[later](player, day);

    const { month, levels, played } = player.stats('1');
    const [listed, { missed }] = [historyOf(player), player.history(0)];
    for (const each of cases) {
      const games = listed.filter(({ title }) => title.day === each.day);
      expect(
        [month.days[each.day - FIRST_OF_MAY].kind, games.length, missed.includes(each.day)],
        `${each.first}, then ${each.later}`,
      ).toEqual([each.kind, each.played, each.played === 0]);
    }
    const total = (part) => cases.reduce((sum, each) => sum + each[part], 0);
    expect(levels.daily).toMatchObject({ played: total('played'), wins: total('wins') });
    expect([played, listed.length]).toEqual([total('played'), total('played')]);
  },
);

test.each(['ignored', 'opened', 'given up unmoved'])(
  'a daily that was %s is then private, late and without a place, and leaves the open game alone',
  async (first) => {
    const world = await startServices();
    const player = world.as('1');
    const { daily } = await world.as('2').joinDaily();
    await winNew(world.as('2'));
    await ON_ITS_DAY[first](player);
    world.now += DAY;
    const open = await player.move(await start(player), 'deal');

    const game = await openLate(player, daily.day);
    const late = { private: true, isLate: true, ranking: 'late', daily: { day: daily.day, isLate: true } };
    expect(game).toMatchObject(late);
    expect(await win(player, game)).toMatchObject({
      ...late,
      outcome: { placing: undefined, earned: { points: 0 } },
    });
    expect(player.dailyReport(daily.day)).toMatchObject({
      game: { id: game.id },
      server: { isElsewhere: false },
    });
    expect(player.latestBoard(open.id).status).toBe('open');
  },
);
