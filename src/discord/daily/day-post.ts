// The day's post. With its picture it fills a small phone, so each thing that it says has one line.
import type { DayPost, Ranked, StandingsPage } from '../../play/index.ts';
import { DEFAULT_THEME } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { boardPicture } from '../message/picture.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { dotted, lines, roleMention, sentences, timestamp } from '../message/text.ts';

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

/** While anyone plays on, it is too early to say that nobody won. */
function dayLine(
  words: Words,
  label: string,
  { rows, played, playing }: StandingsPage,
  isOver: boolean,
): string {
  const said = words.daily.post;
  const isLost = isOver && playing === 0 && rows[0]?.status !== 'won';
  const tally = dotted(
    isLost ? said.nobodyWon : leaders(words, rows),
    playing > 0 ? said.playing({ count: playing }) : said.played({ count: played }),
  );
  return sentences(label, tally);
}

function streakLine({ daily: { post: said } }: Words, { streak, isStreakKept }: DayPost): string {
  if (streak === 0) return said.noStreak;
  return (isStreakKept ? said.streakKept : said.streakAtRisk)({ count: streak });
}

export function dayPost(words: Words, post: DayPost): Post {
  const said = words.daily.post;
  const { day, isClosed, today, yesterday, turningPoint, ping } = post;
  return {
    content: lines(
      sentences(
        isClosed ? said.pastTitle({ day }) : said.title({ day, when: timestamp(post.endsAt, 't') }),
        ping && roleMention(ping),
      ),
      !isClosed && streakLine(words, post),
      today.played > 0 && dayLine(words, isClosed ? said.result : said.today, today, isClosed),
      weekLine(words, post),
      yesterday.played > 0 && dayLine(words, isClosed ? said.dayBefore : said.yesterday, yesterday, true),
      turningPoint && said.turningPoint({ count: turningPoint.wentWrong }),
    ),
    // A board in text would bury the buttons, and the question brings its own.
    picture: turningPoint && {
      ...boardPicture(words, { view: turningPoint.view }, DEFAULT_THEME),
      standIn: () => '',
    },
    rows: [
      ...buttonRows(
        turningPoint
          ? button(said.ask, buttonId('dailyQuiz', { day: day - 1 }))
          : yesterday.played > 0 && button(said.review, buttonId('dailyReview', { day: day - 1 })),
      ),
      ...buttonRows(
        dailyButton(words, said.play),
        button(words.common.standings, dayPostId(day)),
        !!ping && button(said.ping, buttonId('remind', {})),
      ),
    ],
    pingRole: ping,
  };
}
