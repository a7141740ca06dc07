// Samples of the day's poster, the podium and a duel's card, for the docs.

import { dayPost } from '../../src/discord/daily/day-post.ts';
import { withDuel } from '../../src/discord/message/duel.ts';
import { withPodium } from '../../src/discord/message/podium.ts';
import type { Pictured } from '../../src/discord/message/portrait.ts';
import { entryRow } from '../../src/discord/message/results-picture.ts';
import { Avatars } from '../../src/discord/transport/avatars.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { JOINS_TO_WIN, mask } from '../../src/engine/position.ts';
import type { DayPost, Entry, Ranked, StandingsPage } from '../../src/play/index.ts';
import { drawFace } from '../../src/stand-in/cdn.ts';
import type { Logger } from '../../src/support/logger.ts';
import { en } from '../../src/words/en/index.ts';

/** Draws the stand-in's faces, and so asks no server for any. */
class DrawnAvatars extends Avatars {
  override async get(path?: string | null): Promise<Buffer | undefined> {
    return path ? drawFace(path, 128) : undefined;
  }
}

const finisher = (rank: number, rewinds: number, seconds: number): Ranked<Entry> => ({
  player: `${rank}`,
  name: `Player ${rank}`,
  username: null,
  avatar: `face${rank}`,
  rank,
  game: '',
  status: 'won',
  advantage: null,
  rewinds,
  joined: JOINS_TO_WIN,
  activeMs: seconds * 1000,
  endedAt: 0,
  isGuest: false,
});

const TOP = [finisher(1, 0, 164), finisher(2, 1, 212), finisher(3, 4, 275)] as const;

const pageOf = (rows: readonly Ranked<Entry>[]): StandingsPage => ({
  rows,
  top: rows,
  played: rows.length,
  finished: rows.length,
  playing: 0,
  page: 0,
  pages: 1,
});

const MONDAY = 20_822;
const DAY: DayPost = {
  day: MONDAY + 4,
  isClosed: false,
  difficulty: 'hard',
  opening: mask(openingOf('5')),
  today: pageOf([]),
  yesterday: pageOf(TOP),
  streak: 0,
  isStreakKept: false,
  weekPodium: [],
};

const SAMPLES: Readonly<Record<string, Pictured>> = {
  poster: dayPost(en, DAY),
  'poster-monday': dayPost(en, {
    ...DAY,
    day: MONDAY,
    difficulty: 'medium',
    weekPodium: TOP.map((each) => ({ ...each, score: 210 - 27 * each.rank })),
  }),
  podium: withPodium(
    en,
    '',
    TOP.map((each) => entryRow(en, each)),
    {
      title: en.common.titles.tournament,
      caption: en.daily.post.played({ count: 12 }),
    },
  ),
  duel: withDuel(en, '', {
    caption: en.common.titles.deal({ deal: '5' }),
    sides: [
      { person: TOP[0], result: TOP[0], isWinner: true },
      { person: TOP[1], result: TOP[1] },
    ],
    isOver: true,
    score: { wins: 2, losses: 1, ties: 0 },
  }),
};

/** Gives each picture's name and its PNG. */
export async function* occasionPictures(log: Logger): AsyncGenerator<[string, Buffer]> {
  const avatars = new DrawnAvatars('');
  for (const [name, { picture }] of Object.entries(SAMPLES))
    if (picture) yield [name, (await picture.file(avatars, log)).data];
}
