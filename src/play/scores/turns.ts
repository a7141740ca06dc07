// A player's turns. Each day, in each server, only their first ranked game at each difficulty can earn points.
import type { Difficulty } from '../../engine/grade.ts';
import { DMS, type GameRecord, type Place, type SettledGame } from '../../store/records.ts';
import type { Calendar } from '../../support/calendar.ts';
import type { CountingServices } from '../core/context.ts';
import { takesTurn } from '../core/counting.ts';

/** Says whether a player's games in a place earn points at all. */
export const hasLeaderboard = ({ store }: CountingServices, place: Place, player: string): boolean =>
  place !== DMS && !store.servers.isRemoved(place, player);

/**
 * A game counts in the place where it began. A daily also counts in every other place where its player opened
 * it that day.
 */
export const countsIn = (
  { store }: CountingServices,
  place: Place,
  player: string,
  game: Pick<GameRecord, 'place' | 'day'>,
): boolean => game.place === place || (game.day !== null && store.dailies.isEntered(place, game.day, player));

/**
 * Picks the games that used a turn. `games` must be one player's in one place, in the order that they were
 * settled.
 */
export function turnsAmong(calendar: Calendar, games: readonly SettledGame[]): SettledGame[] {
  const turns = new Map<string, SettledGame>();
  for (const game of games.filter(takesTurn)) {
    const turn = `${calendar.dayOf(game.settledAt)} ${game.difficulty}`;
    if (!turns.has(turn)) turns.set(turn, game);
  }
  return [...turns.values()];
}

/**
 * Gives the game that used the player's turn at each difficulty on a day. A turn that is still unused is left
 * out.
 */
export function turnsOn(
  { store, calendar }: CountingServices,
  place: Place,
  player: string,
  day: number,
): Partial<Record<Difficulty, SettledGame>> {
  const games = store.results
    .settled(player, calendar.startOf(day))
    .filter((game) => game.place === place && calendar.dayOf(game.settledAt) === day);
  return Object.fromEntries(turnsAmong(calendar, games).map((game) => [game.difficulty, game]));
}
