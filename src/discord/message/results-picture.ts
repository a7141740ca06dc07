// A list of results is shown as a picture, under a sentence that gives its news, such as who leads.

import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { Attempt, Climber, Entry, Person, Progress, Ranked, StandingsPage } from '../../play/index.ts';
import { NAMED_LEADERS, PICTURED_ROWS, starsOf } from '../../play/index.ts';
import type { ResultList, ResultRow } from '../../render/results.ts';
import { drawResults } from '../../render/results.ts';
import type { Words } from '../../words/index.ts';
import { plainName, safeName } from './names.ts';
import { type Pictured, type Portray, withPeople } from './portrait.ts';
import { briefResult, winDetails } from './results.ts';
import { dotted, lines, sentences } from './text.ts';

export interface PicturedRow extends ResultRow {
  readonly person: Person;
  /** This is the result as a screen reader says it. */
  readonly told: string;
}

function tellRow(words: Words, { rank, person, isGuest, told, climb }: PicturedRow): string {
  const { climbed, fell, guest } = words.results;
  const moved = climb && (climb > 0 ? climbed : fell)({ count: Math.abs(climb) });
  return sentences(rank && `${rank}.`, dotted(plainName(words, person.name), isGuest && guest, told, moved));
}

/** Gives the alt text of some rows. */
export const tellRows = (
  words: Words,
  rows: readonly PicturedRow[],
  heading?: ResultList['heading'],
): string => lines(dotted(heading?.title, heading?.caption), ...rows.map((row) => tellRow(words, row)));

export const portrayed = (rows: readonly PicturedRow[], portray: Portray): Promise<ResultList['rows']> =>
  Promise.all(rows.map(async (row) => ({ ...row, ...(await portray(row.person)) })));

/**
 * Puts a picture of the rows under the news. `list` is the same results as text, which is shown if there are
 * no rows, if the reader prefers text, or if the picture cannot be sent.
 */
export function withResults(
  words: Words,
  news: string,
  list: string,
  rows: readonly PicturedRow[],
  heading?: ResultList['heading'],
): Pictured {
  if (rows.length === 0) return { content: lines(news, list) };
  return withPeople(words, news, 'results.png', {
    people: rows.map(({ person }) => person),
    draw: async (portray) => drawResults({ heading, rows: await portrayed(rows, portray) }),
    altText: () => tellRows(words, rows, heading),
    standIn: () => list,
  });
}

/**
 * Gives the first rows, as many as a picture has room for, and adds the reader's own if it is not among them.
 */
export function withOwn<Row extends Ranked<Person>>(
  rows: readonly Row[],
  own?: Row,
): (Row & { isOwn: boolean })[] {
  const shown = rows.slice(0, PICTURED_ROWS);
  if (own && !shown.some(({ player }) => player === own.player)) shown.push(own);
  return shown.map((row) => ({ ...row, isOwn: row.player === own?.player })).sort((a, b) => a.rank - b.rank);
}

/** Makes the rows of a list of scores. Each has a bar, which is full at the score `best`. */
export const scoreRows = (
  words: Words,
  rows: readonly (Climber & { isOwn?: boolean })[],
  tell = words.results.points,
  best = rows[0]?.score ?? 1,
): PicturedRow[] =>
  rows.map((row) => ({
    person: row,
    rank: row.rank,
    isOwn: row.isOwn,
    climb: row.climb,
    result: { bar: row.score / best, score: words.format.number(row.score) },
    told: tell({ count: row.score }),
  }));

const joinedResult = (joined: number): ResultRow['result'] => ({
  bar: joined / JOINS_TO_WIN,
  score: `${joined}/${JOINS_TO_WIN}`,
});

/** This is how one game is shown, both in a list of results and on a duel's card. */
export type ShownResult = Pick<PicturedRow, 'result' | 'isOut' | 'note' | 'told'>;

export function endedResult(words: Words, attempt: Attempt): ShownResult {
  if (attempt.status !== 'won') {
    const told = briefResult(words, attempt);
    return { isOut: true, result: joinedResult(attempt.joined), note: words.results.gaveUp, told };
  }
  const [stars, note] = [starsOf(attempt), winDetails(words, attempt)];
  return { result: { stars }, note, told: dotted(words.common.stars({ count: stars }), note) };
}

export const runningResult = (words: Words, joined: number): ShownResult => ({
  result: joinedResult(joined),
  note: words.results.playing,
  told: dotted(words.results.playing, words.results.progress({ joined, of: JOINS_TO_WIN })),
});

export function entryRow(words: Words, entry: Ranked<Entry> & { isOwn?: boolean }): PicturedRow {
  const { rank, isOwn, isGuest } = entry;
  return { person: entry, rank, isOwn, isGuest, ...endedResult(words, entry) };
}

const progressRow = (words: Words, each: Progress): PicturedRow => ({
  person: each,
  isGuest: each.isGuest,
  ...runningResult(words, each.joined),
});

/**
 * Gives the finishers, and then as many open games as fit. An open game's bar shows how many cards it has
 * joined.
 */
export function standingsRows(
  words: Words,
  { rows, own }: StandingsPage,
  progress: readonly Progress[] = [],
): PicturedRow[] {
  const finishers = withOwn(rows, own).map((entry) => entryRow(words, entry));
  const racing = progress.slice(0, PICTURED_ROWS + 1 - finishers.length);
  return [...finishers, ...racing.map((each) => progressRow(words, each))];
}

/**
 * Says whether anyone can be called the leader. Nobody can if the first rows are all a tie of players who
 * gave up.
 */
export const hasLeader = (rows: readonly Pick<PicturedRow, 'rank' | 'isOut'>[]): boolean =>
  rows.slice(0, NAMED_LEADERS + 1).some(({ rank, isOut }) => !isOut || rank !== 1);

/**
 * Picks those who share the first rank, as many as a sentence can name. `top` is the first rows of a list.
 */
export function leadersOf<Row extends { rank: number }>(
  top: readonly Row[],
): { named: Row[]; hasMore: boolean } {
  const leaders = top.filter(({ rank }) => rank === 1);
  return { named: leaders.slice(0, NAMED_LEADERS), hasMore: leaders.length > NAMED_LEADERS };
}

/** Says who is first, given the first rows of a list. */
export function leadText(
  words: Words,
  top: readonly Ranked<Person & Partial<Attempt>>[],
  isOver: boolean,
  score?: string,
): string {
  if (top.length === 0) return '';
  const said = words.results.lead[isOver ? 'over' : 'running'];
  if (!hasLeader(top.map(({ rank, status }) => ({ rank, isOut: status === 'given-up' })))) return said.nobody;
  const { named, hasMore } = leadersOf(top);
  const [name = '', ...others] = named.map((each) => safeName(words, each.name));
  if (others.length === 0) return said.alone({ name, score });
  const names = words.results.names({ names: [name, ...others].map((each) => `**${each}**`), hasMore });
  return said.shared({ names, score });
}

/** Says who is first in a daily. Unlike in a challenge, only a player who won can be. */
export const winnerText = (words: Words, { top }: StandingsPage, isOver: boolean): string =>
  top[0]?.status === 'given-up'
    ? words.results.lead[isOver ? 'over' : 'running'].nobody
    : leadText(words, top, isOver);
