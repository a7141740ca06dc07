// Measures what a player who loses is told: where Go back lands, and how traps avoided tells players apart.
// Usage: tsx scripts/bench/losing.ts [deals of each grade] [way-back|traps] [easy|medium|hard]

import { cpus } from 'node:os';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../src/engine/grade.ts';
import { begin, type History, positionOf, record } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import type { Position } from '../../src/engine/position.ts';
import type { Move } from '../../src/engine/rules.ts';
import { advise } from '../../src/solver/advice.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { bestOf } from '../../src/solver/fairness.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { oddsOf } from '../../src/solver/odds.ts';
import {
  anyOf,
  atRandom,
  buttonsAt,
  type Chooser,
  firstUntried,
  isLost,
  playOut,
  type Random,
} from '../lib/players.ts';
import { quantile, report } from './solver-figures.ts';

const [size = '50', part, grade] = process.argv.slice(2);
const GRADES = DIFFICULTIES.filter((each) => !grade || each === grade);
const SIZE = Number(size);
const GO_BACKS = 40;
/** This is more taps than so many tries can take. */
const TAPS = 3000;
const WINNABLE_LANDINGS = { easy: 0.95, medium: 0.95, hard: 0.96 };

const openings = (difficulty: Difficulty): Position[] =>
  Array.from({ length: SIZE }, (_, seed) => openingOf(findDeal(difficulty, seed)));

interface Landing {
  /** This is how many moves before the last position that can be won it is, and below zero if it is after that. */
  readonly tooFar: number;
  readonly ms: number;
}

/** Plays a deal, and gives where each Go back landed. */
function stumble(opening: Position, choose: Chooser): { isWon: boolean; landings: Landing[] } {
  const landings: Landing[] = [];
  const { isWon } = playOut(opening, TAPS, choose, {
    goBacks: GO_BACKS,
    onGoBack(history, cursor, ms) {
      const advice = advise(history);
      landings.push({ ms, tooFar: (advice.kind === 'lost' ? advice.rescue : 0) - cursor });
    },
  });
  return { isWon, landings };
}

/** Gives the most landings in a row that could not be won. */
function longestLostRun(landings: readonly Landing[]): number {
  let [run, longest] = [0, 0];
  for (const { tooFar } of landings) {
    run = tooFar < 0 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function reportLandings(games: readonly ReturnType<typeof stumble>[], target: number): void {
  const all = games.flatMap(({ landings }) => landings);
  const sound = all.filter(({ tooFar }) => tooFar >= 0);
  const share = sound.length / all.length;
  const tooFar = sound.reduce((sum, each) => sum + each.tooFar, 0) / sound.length;
  const times = all.map(({ ms }) => ms);
  const [median, p99] = [quantile(times, 0.5), quantile(times, 0.99)];
  const winnable = `  ${sound.length} of ${all.length} landings can be won, ${(100 * share).toFixed(1)}%`;
  report(winnable, `${100 * target}%`, share >= target);
  report(`  ${tooFar.toFixed(1)} moves too far back`, 'at most 4', tooFar <= 4);
  console.log(
    `  at most ${Math.max(...games.map(({ landings }) => longestLostRun(landings)))} lost landings in a row`,
  );
  report(`  median ${median.toFixed(0)} ms of CPU, p99 ${p99.toFixed(0)} ms`, 'p99 under 500', p99 < 500);
}

function landings(): void {
  for (const difficulty of GRADES) {
    const deals = openings(difficulty);
    const players = { random: atRandom(mersenneTwister(1n)), 'first untried': firstUntried };
    for (const [name, choose] of Object.entries(players)) {
      const games = deals.map((opening) => stumble(opening, choose));
      console.log(
        `${difficulty}, ${name}: won ${games.filter(({ isWon }) => isWon).length} of ${SIZE} games`,
      );
      reportLandings(games, WINNABLE_LANDINGS[difficulty]);
    }
  }
}

const PLAYERS: Record<string, (position: Position, random: Random) => readonly Move[]> = {
  'first button': (position) => buttonsAt(position).slice(0, 1),
  random: (position, random) => anyOf(buttonsAt(position), random),
  // Its sample is not the coach's, so the two can disagree.
  'best odds': (position, random) =>
    bestOf(oddsOf(position, undefined, 1).prospects, random)?.moves ?? buttonsAt(position).slice(0, 1),
};

function traps(): void {
  for (const difficulty of GRADES) {
    for (const [name, choose] of Object.entries(PLAYERS)) {
      const random = mersenneTwister(1n);
      const total = { avoided: 0, met: 0 };
      for (const opening of openings(difficulty)) {
        let history: History = begin(opening);
        for (let position = opening; !isLost(position); position = positionOf(history))
          history = choose(position, random).reduce(record, history);
        const { avoided, met } = analyse(opening, [history.moves]).traps;
        total.avoided += avoided;
        total.met += met;
      }
      const share = Math.round((100 * total.avoided) / total.met);
      console.log(`${difficulty}, ${name}: avoided ${total.avoided} of ${total.met} traps, ${share}%`);
    }
  }
}

const PARTS = Object.entries({ 'way-back': landings, traps }).filter(([name]) => !part || name === part);
if (!Number.isInteger(SIZE) || SIZE < 1 || PARTS.length === 0 || GRADES.length === 0)
  throw new Error('Give a number of deals, then perhaps way-back or traps, and then a difficulty.');
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [, measure] of PARTS) measure();
