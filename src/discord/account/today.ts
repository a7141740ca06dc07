// Today is the bot's home screen. It shows the day's games, with a button for each.
import { DAY_GAMES, type DayGame, FIVE, type Today } from '../../play/index.ts';
import type { Theme } from '../../render/scene.ts';
import { starsText } from '../../render/star-text.ts';
import { drawTodayCard, type Tile } from '../../render/today-card.ts';
import type { Words } from '../../words/index.ts';
import { dayGameId } from '../message/buttons.ts';
import { type Button, button, buttonRows, type Post } from '../message/post.ts';
import { dotted, lines, smallPrint, timestamp } from '../message/text.ts';

const ROWS = [DAY_GAMES.slice(0, 2), DAY_GAMES.slice(2)];
const SCORPIONS = { daily: 3, puzzles: FIVE, easy: 1, medium: 2, hard: 3 };

function stateOf({ games }: Today, name: DayGame): Tile['state'] {
  const { state } = games[name];
  return state === 'open' || state === 'under-way' ? state : 'over';
}

function noteOf(words: Words, { games }: Today, name: DayGame): string {
  const { states, upTo } = words.today;
  if (name === 'puzzles') {
    const { state, marks } = games.puzzles;
    return state === 'done'
      ? words.today.solved({ count: marks.filter(Boolean).length, of: FIVE })
      : states[state];
  }
  const { state, points } = games[name];
  if (state === 'open' && points) return upTo({ count: points });
  return state === 'won' && points ? words.outcome.points({ count: points }) : states[state];
}

const tileOf = (words: Words, today: Today, name: DayGame): Tile => ({
  name: words.today.names[name],
  state: stateOf(today, name),
  result:
    name === 'puzzles'
      ? { marks: Array.from({ length: FIVE }, (_, index) => today.games.puzzles.marks[index]) }
      : { stars: today.games[name].stars },
  scorpions: SCORPIONS[name],
  note: noteOf(words, today, name),
});

function tell({ name, state, result, note }: Tile, tellStars: (count: number) => string): string {
  return dotted(name, state !== 'open' && 'stars' in result && tellStars(result.stars), note);
}

/**
 * Only the next game's button is blue. A game that is over can still be tapped, for its standings or for
 * another deal.
 */
function gameButton(words: Words, today: Today, name: DayGame): Button {
  const sign = { open: '', 'under-way': '▸ ', over: '✓ ' }[stateOf(today, name)];
  return button(sign + words.today.names[name], dayGameId(name), name === today.next ? 'main' : 'plain');
}

function weekText({ today: said, results }: Words, { points, rank, of }: NonNullable<Today['week']>): string {
  return dotted(results.points({ count: points }), rank !== undefined && said.rank({ rank, of }));
}

export function todayPost(words: Words, today: Today, theme: Theme): Post {
  const said = words.today;
  const { day, next, week, dailyStreak, endsAt } = today;
  const rows = ROWS.map((names) => names.map((name) => tileOf(words, today, name)));
  const heading = { title: said.title, caption: words.format.date(day) };
  const footer = week && { label: words.leaderboard.periods.week, value: weekText(words, week) };
  const told = (tellStars: (count: number) => string): string =>
    lines(...rows.flat().map((tile) => tell(tile, tellStars)), footer && dotted(footer.label, footer.value));

  return {
    content: lines(
      next ? said.pick : said.allPlayed,
      today.isDailyElsewhere && said.dailyElsewhere({ button: said.names.daily }),
      smallPrint(
        dotted(
          dailyStreak > 1 && words.outcome.dailyStreak({ count: dailyStreak }),
          said.newGames({ when: timestamp(endsAt, 't') }),
        ),
      ),
    ),
    picture: {
      file: async () => ({ name: 'today.png', data: await drawTodayCard({ heading, rows, footer }, theme) }),
      altText: () => told((count) => words.common.stars({ count })),
      standIn: () => told(starsText),
      yieldsToText: true,
    },
    rows: ROWS.flatMap((names) => buttonRows(...names.map((name) => gameButton(words, today, name)))),
    private: true,
  };
}
