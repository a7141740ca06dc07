import type { APIEmbedField } from 'discord.js';
import type { DailyReport, DayPost } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton, pageButtons } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { ACCENT, type Button, button, buttonRows, type Post } from '../message/post.ts';
import { namedResult, podiumLines, pointsLines, reviewMenu, standingsLines } from '../message/results.ts';
import { dotted, lines, roleMention, smallPrint, timestamp } from '../message/text.ts';

export function dailyStandings(words: Words, report: DailyReport): Post {
  const said = words.daily;
  const { day, game, streak, server } = report;
  const ended = game?.status === 'open' ? undefined : game;
  const description = lines(
    ended && words.results.yours({ result: namedResult(ended, report.isLate) }),
    server?.removed && said.removed,
    ended?.advantage === 'erased' && said.erased,
    dotted(said.ownStreak({ count: streak }), server && said.serversStreak({ count: server.streak })),
    said.next({ when: timestamp(report.nextAt, 'R') }),
    server ? `\n${standingsLines(words, server.standings)}` : said.inDm,
  );
  const turnTo = (name: 'earlier' | 'later', other?: number): Button | false =>
    other !== undefined && button(said[name], buttonId('dailyPage', { button: name, day: other, page: 0 }));
  return {
    embed: { title: words.common.titles.daily({ day }), description, color: ACCENT },
    rows: [
      ...(server && report.isClosed ? reviewMenu(words, server.standings) : []),
      ...buttonRows(
        ...(server
          ? pageButtons(words, server.standings, (page) =>
              buttonId('dailyPage', { button: 'page', day, page }),
            )
          : []),
        turnTo('earlier', report.before),
        turnTo('later', report.after),
      ),
      ...buttonRows(
        ended && button(words.common.share, buttonId('share', ended), 'good'),
        ended && report.isClosed && button(words.common.review, buttonId('review', ended)),
        !(report.isToday && ended) && dailyButton(words),
      ),
    ],
    private: true,
  };
}

const ROWS_IN_A_POST = 5;

/** No other public message has this control, so the post can be found by it. */
export const dayPostId = (day: number): string => buttonId('dailyReview', { day: day - 1 });

const yesterdayOf = (words: Words, { yesterday }: DayPost): APIEmbedField | false =>
  yesterday.played > 0 && {
    name: words.daily.post.yesterday({ count: yesterday.played }),
    value: podiumLines(words, yesterday) || words.daily.post.nobodyWon,
  };

const weekOf = (words: Words, { weekPodium, champion }: DayPost): APIEmbedField | false =>
  weekPodium.length > 0 && {
    name: words.daily.post.week,
    value: lines(
      pointsLines(words, weekPodium),
      champion && smallPrint(words.daily.post.champion({ role: roleMention(champion) })),
    ),
  };

function streakLine({ daily: { post: said } }: Words, { streak, isStreakKept }: DayPost): string {
  if (streak === 0) return said.noStreak;
  return (isStreakKept ? said.streakKept : said.streakAtRisk)({ count: streak });
}

export function dayPost(words: Words, post: DayPost): Post {
  const said = words.daily.post;
  const { day, today, ping } = post;
  const soFar = today.played > 0 ? standingsLines(words, today, ROWS_IN_A_POST) : said.nobodyYet;
  return {
    content: ping && roleMention(ping),
    embed: {
      title: said.title({ day }),
      description: lines(said.terms({ day, when: timestamp(post.endsAt, 't') }), streakLine(words, post)),
      fields: [weekOf(words, post), yesterdayOf(words, post), { name: said.today, value: soFar }].filter(
        (field) => !!field,
      ),
      color: ACCENT,
    },
    rows: [
      ...buttonRows(
        dailyButton(words, said.play),
        button(words.common.standings, buttonId('dailyStandings', { day })),
      ),
      ...buttonRows(
        button(said.review, dayPostId(day), 'plain', post.yesterday.played > 0),
        !!ping && button(said.ping, buttonId('remind', {})),
      ),
    ],
  };
}
