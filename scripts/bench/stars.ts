// Measures whether a week's points tell skill from patience. Four players of rising skill play real deals, and
// their results are then drawn at random into weeks, which the bot's own store and rules score.
// Usage: tsx scripts/bench/stars.ts [deals of each grade] [weeks]
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../src/engine/grade.ts';
import { positionOf } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { linesOf } from '../../src/play/board/lines.ts';
import { contextFor, type InWrite, type Services, today, write } from '../../src/play/core/context.ts';
import { starsOf } from '../../src/play/core/counting.ts';
import { difficultyOfDay } from '../../src/play/daily/deal.ts';
import { createGame, saveGame } from '../../src/play/game/games.ts';
import { weekStanding } from '../../src/play/scores/leaderboard.ts';
import { bestOf } from '../../src/solver/fairness.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { seenOn } from '../../src/solver/lines.ts';
import { oddsOf } from '../../src/solver/odds.ts';
import { openDatabase } from '../../src/store/database.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { servicesOn, solver } from '../lib/million.ts';
import { atRandom, type Chooser, playOut } from '../lib/players.ts';
import { report } from './solver-figures.ts';

// With far fewer deals, the luck of the sample outweighs the gap between two neighbouring players.
const [DEALS = 200, WEEKS = 200] = process.argv.slice(2).map(Number);
if (![DEALS, WEEKS].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('Give a number of deals, then perhaps a number of weeks.');

const TAPS = 300;
const LAYOUTS = 14;
const MONDAY = Date.UTC(2030, 0, 7, 12);
/** Each takes the best odds on this share of turns, and otherwise moves at random. */
const SKILLS = { random: 0, 'half the time': 0.5, 'four in five': 0.8, always: 1 };

type Result = ReturnType<typeof playOut>;
type Results = Record<Difficulty, Result[]>;

const random = mersenneTwister(1n);

const withSkill =
  (share: number): Chooser =>
  (game, tried) => {
    if (random() >= share) return atRandom(random)(game, tried);
    const seen = seenOn(game.history.opening, linesOf(game));
    const { prospects } = oddsOf(positionOf(game.history), seen, 1, LAYOUTS);
    return bestOf(prospects, random)?.moves ?? atRandom(random)(game, tried);
  };

const openings = DIFFICULTIES.map((difficulty) =>
  Array.from({ length: DEALS }, (_, seed) => openingOf(findDeal(difficulty, seed))),
);

function resultsOf(share: number): Results {
  const [easy = [], medium = [], hard = []] = openings.map((deals) =>
    deals.map((opening) => playOut(opening, TAPS, withSkill(share))),
  );
  return { easy, medium, hard };
}

function starShares(results: readonly Result[]): string {
  const stars = results.map(({ isWon, rewinds }) =>
    starsOf({ status: isWon ? 'won' : 'given-up', advantage: null, rewinds }),
  );
  const shareOf = (count: number): number =>
    (100 * stars.filter((each) => each === count).length) / stars.length;
  return `${[3, 2, 1].map((count) => Math.round(shareOf(count))).join(', ')}%`;
}

/** A way to spend a day: the daily, and then so many games at each difficulty. */
interface Habit {
  readonly games: number;
  /** The player gives up at the first lock, in the hope of a better deal. */
  readonly quits?: boolean;
}

let lastDeal = 0;

function playDay(
  writing: InWrite<Services>,
  player: string,
  results: Results,
  { games, quits }: Habit,
): void {
  const context = {
    ...contextFor(writing, { player, name: player, username: null, avatar: null, place: '1' }),
    store: writing.store,
  };
  const day = today(writing);
  const finish = (difficulty: Difficulty, isDaily: boolean): void => {
    const graded = { deal: String(++lastDeal), difficulty, verdict: 'winnable', fair: false } as const;
    if (isDaily) writing.store.dailies.insert(day, graded);
    const game = createGame(context, graded, {
      origin: isDaily ? 'daily' : 'dealt',
      private: true,
      day: isDaily ? day : null,
    });
    const { isWon, rewinds } = results[difficulty][Math.floor(random() * DEALS)] as Result;
    const status = isWon && (isDaily || !quits || rewinds === 0) ? 'won' : 'given-up';
    saveGame(context, game, { ...game, touched: true, status, rewinds });
  };
  finish(difficultyOfDay(day), true);
  for (const difficulty of DIFFICULTIES) for (let game = 0; game < games; game++) finish(difficulty, false);
}

/** Gives the points of each week, as the leaderboard has them on its Sunday. */
async function weeksOf(results: Results, habit: Habit): Promise<number[]> {
  const db = openDatabase(':memory:');
  let now = MONDAY;
  const services = { ...(await servicesOn(db)), clock: () => now };
  const points: number[] = [];
  for (let week = 0; week < WEEKS; week++) {
    await write(services, (writing) => {
      for (let day = 0; day < 7; day++) {
        now = MONDAY + (7 * week + day) * DAY + HOUR;
        playDay(writing, String(week), results, habit);
      }
    });
    points.push(weekStanding(services, '1', String(week)).points);
  }
  db.close();
  return points;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, each) => sum + each, 0) / values.length;

const players = [];
for (const [name, share] of Object.entries(SKILLS)) {
  const results = resultsOf(share);
  const weeks = await weeksOf(results, { games: 1 });
  const patient = mean(await weeksOf(results, { games: 5 }));
  const quitting = mean(await weeksOf(results, { games: 5, quits: true }));
  players.push({ name, results, weeks, patient, quitting });
}
await solver.close();

console.log(`Games with 3, 2 and 1 stars of ${DEALS} a grade, and the mean points of ${WEEKS} weeks:`);
console.table(
  players.map(({ name, results, weeks, patient, quitting }) => ({
    'best odds': name,
    ...Object.fromEntries(DIFFICULTIES.map((difficulty) => [difficulty, starShares(results[difficulty])])),
    '4 games a day': Math.round(mean(weeks)),
    '16 games': Math.round(patient),
    '16, quitting at a lock': Math.round(quitting),
  })),
);

const [worst, best] = [players[0], players.at(-1)];
if (worst && best) {
  const share = Math.max(mean(worst.weeks), worst.patient, worst.quitting) / mean(best.weeks);
  report(
    `Random play earns at most ${Math.round(100 * share)}% of the best player's points`,
    '60%',
    share <= 0.6,
  );
}
for (const [index, { name, weeks }] of players.entries()) {
  const weaker = players[index - 1];
  if (!weaker) continue;
  const share = mean(weeks.map((points, week) => Number(points > (weaker.weeks[week] ?? 0))));
  report(`"${name}" beats "${weaker.name}" in ${Math.round(100 * share)}% of weeks`, '90%', share >= 0.9);
}
