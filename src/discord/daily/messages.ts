import type { DailyReport, DayPost } from '../../play/index.ts';
import { DAY } from '../../support/clock.ts';
import { dailyButton, linesMenu, pageButtons } from '../buttons.ts';
import { buttonId } from '../transport/custom-id.ts';
import { ACCENT, type Button, button, buttonRows, type Post } from '../transport/post.ts';
import {
  dailyResult,
  dateOf,
  dotted,
  lines,
  plural,
  podiumLines,
  pointsLines,
  standingsLines,
  timestamp,
} from '../words.ts';

export function dailyStandings(report: DailyReport): Post {
  const { day, game, streak, server } = report;
  const ended = game?.status === 'open' ? undefined : game;
  const description = lines(
    ended && `You ${dailyResult(ended, report.isLate)}.`,
    server?.removed && 'An admin has taken you off this server’s standings.',
    ended?.advantage === 'erased' &&
      'It is not in the standings, since you had seen this deal before you erased your data.',
    dotted(
      `☀️ Your daily streak: ${plural(streak, 'day')}`,
      server && `This server’s: ${plural(server.streak, 'day')}`,
    ),
    `The next daily comes ${timestamp(report.nextAt, 'R')}.`,
    server
      ? `\n${standingsLines(server.standings)}`
      : 'Run `/scorpion daily` in a server to join its standings.',
  );
  const turnTo = (label: string, name: string, other?: number): Button | false =>
    other !== undefined && button(label, buttonId('dailyPage', { button: name, day: other, page: 0 }));
  return {
    embed: { title: `Daily ${dateOf(day)}`, description, color: ACCENT },
    rows: [
      ...(server && report.isClosed ? linesMenu(server.standings) : []),
      ...buttonRows(
        ...(server
          ? pageButtons(server.standings, (page) => buttonId('dailyPage', { button: 'page', day, page }))
          : []),
        turnTo('Earlier day', 'earlier', report.before),
        turnTo('Later day', 'later', report.after),
      ),
      ...buttonRows(
        ended && button('Share', buttonId('share', ended), 'good'),
        ended && report.isClosed && button('Review', buttonId('review', ended)),
        !(report.isToday && ended) && dailyButton(),
      ),
    ],
    private: true,
  };
}

const WEEKDAY = new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' });
const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
const ROWS_IN_A_POST = 5;

/** No other public message has this control, so the post can be found by it. */
export const dayPostId = (day: number): string => buttonId('dailyReview', { day: day - 1 });

function yesterdayOf({ yesterday }: DayPost): { name: string; value: string } | false {
  return (
    yesterday.played > 0 && {
      name: `Yesterday · ${yesterday.played} played`,
      value: podiumLines(yesterday) || 'Nobody won it.',
    }
  );
}

function weekOf({ weekPodium, champion }: DayPost): { name: string; value: string } | false {
  const crown = champion && `-# First place wears <@&${champion}> this week.`;
  return (
    weekPodium.length > 0 && { name: '🏆 Last week’s podium', value: lines(pointsLines(weekPodium), crown) }
  );
}

function streakLine({ streak, isStreakKept }: DayPost): string {
  if (streak === 0) return '🔥 One win without hints starts this server’s streak.';
  return `🔥 Server streak: **${plural(streak, 'day')}**. ${isStreakKept ? 'Safe for today!' : 'Who will keep it alive?'}`;
}

export function dayPost(post: DayPost): Post {
  const { day, today, ping } = post;
  const soFar =
    today.played > 0 ? standingsLines(today, ROWS_IN_A_POST) : 'Nobody has played yet. Be the first!';
  return {
    content: ping && `<@&${ping}>`,
    embed: {
      title: `🦂 ${WEEKDAY.format(day * DAY)}’s Scorpion`,
      description: lines(
        `**${DATE.format(day * DAY)}.** One deal and one try for everyone, until ${timestamp(post.endsAt, 't')}.`,
        streakLine(post),
      ),
      fields: [weekOf(post), yesterdayOf(post), { name: 'Today', value: soFar }].filter((field) => !!field),
      color: ACCENT,
    },
    rows: [
      ...buttonRows(dailyButton('Play'), button('Standings', buttonId('dailyStandings', { day }))),
      ...buttonRows(
        button('Review yesterday', dayPostId(day), 'plain', post.yesterday.played > 0),
        !!ping && button('🔔 Ping me', buttonId('remind', {})),
      ),
    ],
  };
}
