// These are the messages of the day's five puzzles: a puzzle in play, the result with its standings, and the
// share.
import { formatMove } from '../../engine/notation.ts';
import type { FiveReport, FiveResult, FiveView, JoinedFive, Player } from '../../play/index.ts';
import { FIVE, Refusal } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dayPageRows, fiveButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import type { Post } from '../message/post.ts';
import { button, buttonRows, note } from '../message/post.ts';
import { rankLine } from '../message/results.ts';
import type { PicturedRow } from '../message/results-picture.ts';
import { leadText, withOwn, withResults } from '../message/results-picture.ts';
import { dotted, duration, lines, sentences, smallPrint, timestamp } from '../message/text.ts';
import type { Screen } from './screens.ts';
import { helpButtons, missScreen, playScreen, screenPost, solvedScreen } from './screens.ts';

/** A tick and a cross differ by shape, and not by colour alone. */
const marksText = (marks: readonly boolean[]): string =>
  marks.map((isSolved) => (isSolved ? '✅' : '❌')).join('');

export const lessonFirst = (words: Words): Post =>
  note(
    words.five.lessonFirst,
    button(words.lesson.start, buttonId('learn', {}), 'main'),
    button(words.five.buttons.begin, buttonId('five', { agreed: true })),
  );

function screenOf(words: Words, five: FiveView): Screen {
  const { marks, miss, hint, isPaused, isSolved } = five;
  const { buttons } = words.puzzle;
  const playing = playScreen(
    words,
    five,
    (move) => buttonId('fiveMove', { ...five, move: formatMove(move) }),
    hint,
  );
  if (!isPaused) return playing;
  const onward = button(
    marks.length < FIVE ? buttons.next : words.five.buttons.result,
    buttonId('fiveNext', five),
    'main',
  );
  if (isSolved) return solvedScreen(words, five, buttonRows(onward));
  const show = buttonId('fiveShow', five);
  if (miss) {
    const why = buttonId('fiveWhy', { ...five, move: formatMove(miss.move) });
    return missScreen(words, miss, buttonRows(onward, ...helpButtons(words, miss, { why, show })));
  }
  return {
    ...playing,
    text: hint ? playing.text : words.five.missed,
    rows: buttonRows(onward, !hint && button(buttons.show, show)),
  };
}

/** Warns a player who opens the five that they are yesterday's, or that they no longer count. */
export function dayNote({ five: said }: Words, { isLate, yesterdaysUntil }: JoinedFive): string | undefined {
  if (yesterdaysUntil !== undefined) return said.yesterdays({ when: timestamp(yesterdaysUntil, 't') });
  return isLate ? said.closed : undefined;
}

export function fivePost(words: Words, player: Player, five: FiveView, aside?: string): Post {
  const { day, level, marks, isPaused } = five;
  if (marks.length === FIVE && !isPaused) return reportPost(words, player.fiveReport(day));
  const heading = smallPrint(sentences(words.five.heading({ level, of: FIVE }), marksText(marks)));
  const isFirstTurn = five.revision === 0 && words.five.rule;
  return screenPost(words, player, heading, screenOf(words, five), aside ?? isFirstTurn);
}

function resultText(words: Words, result: NonNullable<FiveReport['result']>): string {
  const { marks, activeMs, isLate, isErased } = result;
  const score = words.five.score({ count: marks.filter(Boolean).length, of: FIVE, time: duration(activeMs) });
  return dotted(
    `${marksText(marks)} ${score}`,
    isErased && words.five.secondGo,
    isLate && words.results.advantages.late,
  );
}

const tell = (words: Words, { solved, activeMs }: FiveResult): string =>
  words.five.score({ count: solved, of: FIVE, time: duration(activeMs) });

const picturedRow = (words: Words, row: FiveResult & { isOwn: boolean }): PicturedRow => ({
  person: row,
  rank: row.rank,
  isOwn: row.isOwn,
  isOut: row.solved === 0,
  result: { bar: row.solved / FIVE, score: `${row.solved}/${FIVE}` },
  note: duration(row.activeMs),
  told: tell(words, row),
});

export function reportPost(words: Words, report: FiveReport): Post {
  const { day, isToday, isClosed, numbers, result, standings } = report;
  const said = words.five;
  const title = said.title({ day });
  const news = lines(
    smallPrint(`**${title}**`),
    result && resultText(words, result),
    standings && standings.finished > 1 && leadText(words, standings.top, isClosed),
    standings?.finished === 0 && !result && words.results.nobodyFinished,
    result?.isErased && smallPrint(said.erased),
    report.isRemoved && smallPrint(words.daily.removed),
    smallPrint(numbers ? said.numbers({ numbers }) : !standings && said.inDm),
  );
  const { rows = [], own } = standings ?? {};
  const listed = own && !rows.includes(own) ? [...rows, own] : rows;
  const list = lines(...listed.map((row) => rankLine(words, row, tell(words, row), row.solved > 0)));
  const heading = { title: said.name, caption: words.daily.post.played({ count: standings?.finished ?? 0 }) };
  return {
    ...withResults(
      words,
      news,
      list,
      withOwn(rows, own).map((row) => picturedRow(words, row)),
      heading,
    ),
    rows: [
      ...dayPageRows(words, 'fivePage', report, standings),
      ...buttonRows(
        result && button(words.common.share, buttonId('fiveShare', { day }), 'good'),
        isToday && result
          ? button(said.buttons.more, buttonId('puzzle', {}))
          : fiveButton(words, said.buttons.today),
      ),
    ],
    private: true,
  };
}

/**
 * Makes the public post of a result. It names no card and no puzzle's number, so it spoils nothing for
 * others.
 */
export function fiveSharePost(words: Words, name: string, { day, result }: FiveReport): Post {
  if (!result) throw new Refusal('game-still-open');
  return {
    content: lines(
      dotted(`🧩 **${words.five.title({ day })}**`, safeName(words, name)),
      resultText(words, result),
    ),
    rows: buttonRows(
      fiveButton(words, words.five.buttons.today),
      button(words.common.standings, buttonId('fiveStandings', { day })),
    ),
    needsAudience: true,
  };
}
