// The day's post. With its picture it fills a small phone, so each thing that it says has one line.
import type { DayPost, Ranked } from '../../play/index.ts';
import { DEFAULT_THEME } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { boardPicture } from '../message/picture.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { dotted, lines, roleMention, sentences, smallPrint } from '../message/text.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** No other post of the bot's own has this control, so the post can be found by it. */
export const dayPostId = (day: number): string => buttonId('dailyStandings', { day });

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

function weekLine(words: Words, { weekPodium, champion }: DayPost): string | false {
  const said = words.daily.post;
  const others = weekPodium.length - MEDALS.length;
  return (
    weekPodium.length > 0 &&
    dotted(
      sentences(
        said.week,
        leaders(words, weekPodium),
        others > 0 && words.results.andSoManyMore({ count: others }),
      ),
      champion && said.champion({ role: roleMention(champion) }),
    )
  );
}

function todayLine(words: Words, { today: { rows, played, playing }, isClosed }: DayPost): string | false {
  const said = words.daily.post;
  if (played === 0) return !isClosed && said.nobodyYet;
  const tally = playing > 0 ? said.playing({ count: playing }) : said.played({ count: played });
  return sentences(isClosed ? said.result : said.today, dotted(leaders(words, rows), tally));
}

function yesterdayLine(words: Words, { yesterday, turningPoint, isClosed }: DayPost): string | false {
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
      : dotted(winners || said.nobodyWon, !turningPoint?.wentWrong && said.played({ count: played }));
  return sentences(isClosed ? said.dayBefore : said.yesterday, result);
}

function streakLine({ daily: { post: said } }: Words, { streak, isStreakKept }: DayPost): string {
  if (streak === 0) return said.noStreak;
  return (isStreakKept ? said.streakKept : said.streakAtRisk)({ count: streak });
}

export function dayPost(words: Words, post: DayPost): Post {
  const said = words.daily.post;
  const { day, isClosed, yesterday, turningPoint, ping } = post;
  return {
    content: lines(
      sentences((isClosed ? said.pastTitle : said.title)({ day }), ping && roleMention(ping)),
      !isClosed && streakLine(words, post),
      ...[todayLine, weekLine, yesterdayLine].map((line) => smallPrint(line(words, post))),
      turningPoint && said.turningPoint({ count: turningPoint.wentWrong, of: yesterday.played }),
    ),
    // A board in text would bury the buttons, and the question brings its own.
    picture: turningPoint && {
      ...boardPicture(words, { view: turningPoint.view }, DEFAULT_THEME),
      standIn: () => '',
    },
    rows: [
      ...buttonRows(
        dailyButton(words, said.play),
        turningPoint
          ? button(said.ask, buttonId('dailyQuiz', { day: day - 1 }))
          : post.isYesterdayClosed &&
              yesterday.played > 0 &&
              button(said.review, buttonId('dailyReview', { day: day - 1 })),
      ),
      ...buttonRows(
        button(words.common.standings, dayPostId(day)),
        !!ping && button(said.ping, buttonId('remind', {})),
      ),
    ],
    pingRole: ping,
  };
}
