import { DIFFICULTIES } from '../engine/grade.ts';
import { DMS, type Finish } from '../store/records.ts';
import { dayOf } from '../support/clock.ts';
import type { Visit } from './context.ts';
import { dailyStreak } from './daily.ts';
import { isRankable, isRanked } from './ranking.ts';
import { Refusal } from './refusal.ts';

export const LEVELS = [...DIFFICULTIES, 'daily'] as const;
export type Level = (typeof LEVELS)[number];

export interface Form {
  played: number;
  wins: number;
  rankedWins: number;
  streak: number;
  bestStreak: number;
  bestMs?: number;
}

export type Forms = Readonly<Record<Level | 'total', Form>>;

export interface Stats {
  /** Absent in a DM. */
  readonly here?: Forms;
  /** Only the player's own: what others play elsewhere is not this server's business. */
  readonly overall?: Forms;
  readonly dailyStreak?: number;
}

/** A deal that was won though the solver could not grade it is hard by any measure. */
const levelOf = ({ origin, difficulty }: Finish): Level =>
  origin === 'daily' ? origin : (difficulty ?? 'hard');

function count(form: Form, game: Finish): void {
  form.played++;
  if (game.status === 'won') form.wins++;
  if (!isRankable(game)) return;
  if (game.status !== 'won' || !isRanked(game)) {
    form.streak = 0;
    return;
  }
  form.rankedWins++;
  form.bestStreak = Math.max(form.bestStreak, ++form.streak);
  form.bestMs = Math.min(form.bestMs ?? Infinity, game.activeMs);
}

function formsOf(games: readonly Finish[]): Forms {
  const blank = (): Form => ({ played: 0, wins: 0, rankedWins: 0, streak: 0, bestStreak: 0 });
  const forms = { total: blank(), easy: blank(), medium: blank(), hard: blank(), daily: blank() };
  for (const game of games) {
    count(forms.total, game);
    count(forms[levelOf(game)], game);
  }
  return forms;
}

export function statsOf(visit: Visit, player: string): Stats {
  const isOwn = player === visit.player;
  if (!isOwn && visit.place === DMS) throw new Refusal('others-stats-in-dm');
  const games = visit.store.games.finishes(player);
  const here = visit.place === DMS ? undefined : formsOf(games.filter(({ place }) => place === visit.place));
  if (!isOwn) return { here };
  return { here, overall: formsOf(games), dailyStreak: dailyStreak(visit, player, dayOf(visit.clock())) };
}
