import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { DailyReport } from '../../play/daily.ts';
import type { Game } from '../../play/records.ts';
import { dayOf } from '../../support/clock.ts';
import { buttonId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, type Button, button, buttonRows, type Post } from '../transport/post.ts';
import {
  dateOf,
  dotted,
  endOf,
  lines,
  plural,
  progressBar,
  resultOf,
  standingsLines,
  titleOf,
} from './words.ts';

export const dailyButton = (): Button => button('Play today’s daily', buttonId('daily', {}), 'main');

const endedLate = ({ day, endedAt }: Game): boolean => endedAt !== null && dayOf(endedAt) !== day;

/** The small print under a daily's board. */
export function dailyAside(game: Game, now: number): string | undefined {
  if (game.day === null) return undefined;
  if (game.status === 'open' ? dayOf(now) > game.day : endedLate(game)) {
    return 'That day is over, so this game earns no standing or daily streak.';
  }
  if (dayOf(now) > game.day) return `This was Deal #${game.deal}.`;
  return `${game.status === 'open' ? 'Today’s daily ends' : 'The next daily comes'} ${endOf(game.day)}.`;
}

export function dailyStandings(
  { day, game, previous, streak, server }: DailyReport,
  viewer: string,
  now: number,
): Post {
  const ended = game?.status === 'open' ? undefined : game;
  const description = lines(
    ended && `You ${resultOf(ended)}${endedLate(ended) ? ', after the day was over' : ''}.`,
    dotted(
      `🔥 Your streak: ${plural(streak, 'day')}`,
      server && `This server’s: ${plural(server.streak, 'day')}`,
    ),
    `The next daily comes ${endOf(dayOf(now))}.`,
    server
      ? `\n${standingsLines(server.standings, viewer)}`
      : 'Run `/scorpion daily` in a server to join its standings.',
  );
  return {
    embed: { title: `Daily ${dateOf(day)}`, description, color: ACCENT },
    rows: buttonRows(
      ended && button('Share', buttonId('share', ended), 'good'),
      previous && button('Review the day before', buttonId('review', previous)),
      day !== dayOf(now) && dailyButton(),
    ),
    private: true,
  };
}

/** Tells how it went, and nothing of the deal. */
export const shareCard = (name: string, game: Game, streak: number): Post => ({
  content: lines(
    `🦂 **Scorpion** · ${titleOf(game)}`,
    progressBar(game.joined, JOINS_TO_WIN),
    `**${safeName(name)}** ${resultOf(game)}${endedLate(game) ? ', after the day was over' : ''}.`,
    streak > 1 && `🔥 ${streak} days in a row`,
  ),
  rows: buttonRows(dailyButton()),
});
