// A duel is shown on one card, from the challenge to the result. This file makes its picture and its text.

import type { Attempt, Person } from '../../play/index.ts';
import { type DuelSide, drawDuelCard } from '../../render/duel-card.ts';
import type { Words } from '../../words/index.ts';
import { plainName, safeName } from './names.ts';
import { type Pictured, type Portray, withPeople } from './portrait.ts';
import { endedResult, runningResult, type ShownResult } from './results-picture.ts';
import { dotted, lines, sentences } from './text.ts';

export interface Duellist {
  /** It is missing for a rival who is not known yet, or who has erased their data. */
  readonly person?: Person;
  readonly isGuest?: boolean;
  /** This is their game, once it has ended. */
  readonly result?: Attempt;
  /** While they play, they have joined this many cards. */
  readonly joined?: number;
  readonly isWinner?: boolean;
  /**
   * When this is set and they have no result, the card says nothing of their game, not even that it has not
   * begun.
   */
  readonly isUntold?: boolean;
}

export interface Duel {
  /** This names the deal. */
  readonly caption: string;
  readonly sides: readonly [Duellist, Duellist];
  /** The duel has ended, so a side that has no result will never get one. */
  readonly isOver: boolean;
  /** This is the first side's record against the second. */
  readonly score?: { readonly wins: number; readonly losses: number; readonly ties: number };
}

const hasPlayed = (score: Duel['score']): score is NonNullable<Duel['score']> =>
  !!score && score.wins + score.losses + score.ties > 0;

function resultOf(
  words: Words,
  { result, joined, isUntold }: Duellist,
  isOver: boolean,
): Partial<ShownResult> {
  if (result) return endedResult(words, result);
  if (isUntold) return {};
  if (joined !== undefined && !isOver) return runningResult(words, joined);
  const note = words.results.duel[isOver ? 'noResult' : 'notStarted'];
  return { note, told: note };
}

/** Words the first player's record against the second, or gives nothing if they have none. */
export function scoreText(
  words: Words,
  one: string,
  other: string,
  score: Duel['score'],
): string | undefined {
  if (!hasPlayed(score)) return undefined;
  const said = words.results.duel;
  return dotted(said.score({ one, other, ...score }), score.ties > 0 && said.ties({ count: score.ties }));
}

export function withDuel(words: Words, news: string, { caption, sides, isOver, score }: Duel): Pictured {
  const said = words.results.duel;
  const heading = { title: said.title, caption };
  const record = hasPlayed(score) ? score : undefined;
  const ties = !!record?.ties && said.ties({ count: record.ties });

  async function sideOf(side: Duellist, portray: Portray): Promise<DuelSide> {
    const { person, isGuest, isWinner } = side;
    return { ...resultOf(words, side, isOver), who: person && (await portray(person)), isGuest, isWinner };
  }

  function tell(nameOf: typeof plainName): string {
    const named = ({ person }: Duellist): string => (person ? nameOf(words, person.name) : said.unknown);
    const line = (side: Duellist): string =>
      dotted(
        sentences(side.isWinner ? '🏆' : '▫️', named(side)),
        side.isGuest && words.results.guest,
        resultOf(words, side, isOver).told,
      );
    return lines(...sides.map(line), scoreText(words, named(sides[0]), named(sides[1]), score));
  }

  return withPeople(words, news, 'duel.png', {
    people: sides.flatMap(({ person }) => person ?? []),
    draw: async (portray) =>
      drawDuelCard({
        heading,
        sides: await Promise.all([sideOf(sides[0], portray), sideOf(sides[1], portray)]),
        versus: said.versus,
        score: record && {
          label: said.headToHead,
          note: ties || undefined,
          wins: [words.format.number(record.wins), words.format.number(record.losses)],
        },
      }),
    altText: () => lines(dotted(heading.title, caption), tell(plainName)),
    standIn: () => tell(safeName),
  });
}
