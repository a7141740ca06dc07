// The day's post. With its picture it fills a small phone, so each thing that it says has one line.

import { roleMention, userMention } from 'discord.js';
import type { DayPost, Ranked, Score } from '../../play/index.ts';
import type { Results } from '../../render/results.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton, fiveButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import type { PicturedRow } from '../message/results-picture.ts';
import { scoreRows, standingsRows, winnerText, withOwn, withResults } from '../message/results-picture.ts';
import { dotted, lines, sentences, smallPrint } from '../message/text.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** No other post of the bot's own has this control, so the post can be found by it. */
export const dayPostId = (day: number): string => buttonId('dailyStandings', { day });

type Line = (words: Words, post: DayPost) => string | false;
type Placed = Ranked<{ readonly name: string; readonly status?: string }>;

/** The first three. Someone who gave up has no medal. */
const leaders = (words: Words, rows: readonly Placed[]): string =>
  sentences(
    ...rows
      .slice(0, MEDALS.length)
      .map(
        ({ rank, name, status }) =>
          `${status === 'given-up' ? '▫️' : MEDALS[rank - 1]}\u00a0${safeName(words, name)}`,
      ),
  );

const weekLine = (words: Words, { weekPodium }: DayPost): string | false =>
  weekPodium.length > 0 &&
  sentences(
    words.daily.post.week,
    leaders(words, weekPodium),
    weekPodium.length > MEDALS.length &&
      words.results.andSoManyMore({ count: weekPodium.length - MEDALS.length }),
  );

/** A larger tie is counted, and pings nobody. */
const NAMED_CHAMPIONS = 3;

const championsOf = ({ weekPodium }: DayPost): Score[] => weekPodium.filter(({ rank }) => rank === 1);

function championLine(words: Words, post: DayPost): string | false {
  const said = words.daily.post;
  const champions = championsOf(post);
  if (!champions[0]) return false;
  const score = words.results.points({ count: champions[0].score });
  if (champions.length > NAMED_CHAMPIONS) return said.manyChampions({ count: champions.length, score });
  const names = champions.map(({ name }) => `**${safeName(words, name)}**`);
  return sentences(said.champions({ names, score }), ...champions.map(({ player }) => userMention(player)));
}

function todayLine(words: Words, { today: { rows, played, playing }, isClosed }: DayPost): string | false {
  const said = words.daily.post;
  if (played === 0) return !isClosed && said.nobodyYet;
  const tally = playing > 0 ? said.playing({ count: playing }) : said.played({ count: played });
  return sentences(isClosed ? said.result : said.today, dotted(leaders(words, rows), tally));
}

function yesterdayLine(words: Words, { yesterday, isClosed }: DayPost): string | false {
  const said = words.daily.post;
  const { rows, played, playing } = yesterday;
  if (played === 0) return false;
  const winners = leaders(
    words,
    rows.filter(({ status }) => status === 'won'),
  );
  // While anyone plays on, it is too early to say that nobody won.
  const result =
    playing > 0
      ? dotted(winners, said.playing({ count: playing }))
      : dotted(winners || said.nobodyWon, said.played({ count: played }));
  return sentences(isClosed ? said.dayBefore : said.yesterday, result);
}

function streakLine({ daily: { post: said } }: Words, { streak, isStreakKept }: DayPost): string {
  if (streak === 0) return said.noStreak;
  return (isStreakKept ? said.streakKept : said.streakAtRisk)({ count: streak });
}

/** The picture has the latest results that there are, and takes the place of their `line`. */
function pictured(
  words: Words,
  post: DayPost,
): { line: Line; news?: string; rows: PicturedRow[]; heading: Results['heading'] } {
  const { day, today, yesterday, weekPodium, isClosed } = post;
  const said = words.daily.post;
  if (today.finished === 0 && weekPodium.length > 0) {
    const heading = {
      title: words.leaderboard.periods['last-week'],
      caption: words.leaderboard.tallies.points,
    };
    return { line: weekLine, rows: scoreRows(words, withOwn(weekPodium)), heading };
  }
  const isToday = today.finished > 0;
  const standings = isToday ? today : yesterday;
  const labels = isToday ? [said.today, said.result] : [said.yesterday, said.dayBefore];
  const winner = winnerText(words, standings, isToday ? isClosed : post.isYesterdayClosed);
  return {
    line: isToday ? todayLine : yesterdayLine,
    news: winner && sentences(labels[Number(isClosed)], winner),
    rows: standingsRows(words, standings),
    heading: {
      title: words.common.titles.daily({ day: isToday ? day : day - 1 }),
      caption: said.played({ count: standings.played }),
    },
  };
}

export function dayPost(words: Words, post: DayPost): Post {
  const said = words.daily.post;
  const { day, isClosed, yesterday, ping } = post;
  const { line, news, rows, heading } = pictured(words, post);
  const champions = championsOf(post);
  const content = lines(
    sentences((isClosed ? said.pastTitle : said.title)({ day }), ping && roleMention(ping)),
    !isClosed && streakLine(words, post),
    championLine(words, post),
    ...[todayLine, yesterdayLine].map((other) => other !== line && smallPrint(other(words, post))),
    news,
  );
  return {
    ...withResults(words, content, smallPrint(line(words, post)), rows, heading),
    rows: [
      ...buttonRows(dailyButton(words, said.play), fiveButton(words)),
      ...buttonRows(
        button(words.common.standings, dayPostId(day)),
        // There is room for four, and Standings leads to yesterday's reviews too.
        ping
          ? button(said.ping, buttonId('remind', {}))
          : post.isYesterdayClosed &&
              yesterday.played > 0 &&
              button(said.review, buttonId('dailyReview', { day: day - 1 })),
      ),
    ],
    ping: champions.length > NAMED_CHAMPIONS ? [] : champions.map(({ player }) => player),
    pingRole: ping,
  };
}
