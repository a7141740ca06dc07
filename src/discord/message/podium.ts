// A podium shows the first three ranks. This file makes its picture and its text.

import { drawPodium, type Podium, ROOM_ON_A_PODIUM } from '../../render/podium.ts';
import type { Heading } from '../../render/results.ts';
import type { Words } from '../../words/index.ts';
import { type GroupPicture, type Pictured, withPeople } from './portrait.ts';
import { rankLine } from './results.ts';
import { hasLeader, type PicturedRow, portrayed, tellRows } from './results-picture.ts';
import { lines } from './text.ts';

const LAST_RANK = 3;

/** A step has room to say "213 points", where a list has the number alone. */
const spelledOut = (row: PicturedRow): PicturedRow =>
  'score' in row.result && !row.isOut ? { ...row, result: { ...row.result, score: row.told } } : row;

/** Gives a podium that can be drawn alone or inside a poster, or nothing if nobody won. */
export function podiumPart(
  words: Words,
  all: readonly PicturedRow[],
  heading: Heading,
): GroupPicture<Podium> | undefined {
  const top = all.filter(({ rank }) => rank && rank <= LAST_RANK);
  if (!hasLeader(all)) return undefined;
  const rows = top.length > ROOM_ON_A_PODIUM ? top.slice(0, ROOM_ON_A_PODIUM - 1) : top;
  const more = top.length - rows.length;
  const rest = more > 0 && words.results.andSoManyMore({ count: more });
  const lineOf = ({ person, rank = 0, isGuest, isOut, told }: PicturedRow): string =>
    rankLine(words, { name: person.name, isGuest, rank }, told, !isOut);
  return {
    people: rows.map(({ person }) => person),
    draw: async (portray) => ({ heading, rows: await portrayed(rows.map(spelledOut), portray), more }),
    altText: () => lines(tellRows(words, rows, heading), rest),
    standIn: () => lines(...rows.map(lineOf), rest),
  };
}

/**
 * Puts a podium under the news, unless nobody won. `rows` must hold everyone in the first three ranks, so
 * that those who do not fit can be counted.
 */
export function withPodium(
  words: Words,
  news: string,
  rows: readonly PicturedRow[],
  heading: Heading,
): Pictured {
  const part = podiumPart(words, rows, heading);
  if (!part) return { content: news };
  return withPeople(words, news, 'podium.png', {
    ...part,
    draw: (portray) => part.draw(portray).then(drawPodium),
  });
}
