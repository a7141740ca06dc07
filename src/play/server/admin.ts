// What a server's admins can do about its standings.

import { DMS, type Place, type Score } from '../../store/records.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { podiumOf } from '../scores/leaderboard.ts';
import type { Ranked } from '../scores/ranks.ts';
import { finishRecount } from '../scores/recount.ts';
import { recountScores } from '../scores/scoring.ts';
import { REMOVAL, tellOfRuling } from './rulings.ts';

/**
 * Discord hides the admin command from other members, but a server can override that, so the bot checks too.
 */
export function requireAdmin({ managesServer, place }: PlayerContext): void {
  if (!managesServer || place === DMS) throw new Refusal('not-admin');
}

export interface Season {
  /** Seasons are numbered from 1. */
  readonly number: number;
  readonly start: number;
  /** The season before this one began at this time. */
  readonly previous: number;
  readonly podium: readonly Ranked<Score>[];
  /** These players lead this week by points. A new season would wipe the week's points too. */
  readonly weekLeaders: readonly Score[];
}

export function season(context: PlayerContext): Season {
  requireAdmin(context);
  const seasons = context.store.servers.seasons(context.place);
  const podium = podiumOf(context, context.place, 'all');
  const weekLeaders = podiumOf(context, context.place, 'week').filter(({ rank }) => rank === 1);
  return {
    number: seasons.length,
    start: seasons.at(-1) ?? 0,
    previous: seasons.at(-2) ?? 0,
    podium,
    weekLeaders,
  };
}

export type EndedSeason = Pick<Season, 'number' | 'podium'>;

/** Gives the season that ended at that moment, or nothing if an admin has since undone that end. */
export function seasonEndedAt(services: Services, place: Place, end: number): EndedSeason | undefined {
  const number = services.store.servers.seasons(place).indexOf(end);
  return number > 0 ? { number, podium: podiumOf(services, place, `season-${number}`) } : undefined;
}

/** Ends the season that began at `start`, has that announced in this channel, and gives the season that follows. */
export function startSeason(context: PlayerContext, start: number): Promise<Season> {
  const { place, channel, clock, isBotMuted } = context;
  return context.write(({ store }) => {
    if (season(context).start !== start) throw new Refusal('season-changed');
    const end = Math.max(clock(), start + 1);
    store.servers.addSeason(place, end);
    if (channel)
      store.announcements.add(
        { kind: 'season', place, subject: String(end), channel, event: '' },
        !isBotMuted,
      );
    return season(context);
  });
}

/**
 * Up to this many players are recounted in the write itself, which is quick enough for a tap. More are
 * recounted in slices.
 */
const RECOUNTED_AT_ONCE = 100;

/** Joins the present season to the one before. Only those who have scored in it need to be counted again. */
export async function undoSeason(
  context: PlayerContext,
  { start, previous }: Pick<Season, 'start' | 'previous'>,
): Promise<void> {
  const { place } = context;
  await context.write((writing) => {
    const { store } = writing;
    const present = season(context);
    if (present.start !== start || present.previous !== previous) throw new Refusal('season-changed');
    store.servers.dropSeason(place, start);
    const players = store.scores.playersIn(place, start, RECOUNTED_AT_ONCE + 1);
    if (players.length > RECOUNTED_AT_ONCE) store.scores.planRecount(place);
    else for (const player of players) recountScores(writing, place, player);
  });
  await finishRecount(context, place);
}

/**
 * Takes a player off this server's leaderboards and standings, or puts them back. Says whether that changed
 * anything.
 */
export function setRemoved(context: PlayerContext, player: string, removed: boolean): Promise<boolean> {
  requireAdmin(context);
  const { place } = context;
  return context.write((writing) => {
    if (!writing.store.servers.setRemoved(place, player, removed)) return false;
    if (removed) tellOfRuling(writing, player, REMOVAL);
    recountScores(writing, place, player);
    return true;
  });
}
