// The podium, a duel's card and the sentence about who is first, from plain data.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { withDuel } from '../../src/discord/message/duel.ts';
import { withPodium } from '../../src/discord/message/podium.ts';
import { entryRow, leadText, scoreRows } from '../../src/discord/message/results-picture.ts';
import { HEIGHT } from '../../src/render/figure.ts';
import { words } from '../support/words.ts';

const NO_AVATARS = { get: async () => undefined };
const HEADING = { title: 'T' };
const WON = { status: 'won', advantage: null, rewinds: 0, joined: 48, activeMs: 90_000 };
const GAVE_UP = { ...WON, status: 'given-up', joined: 20 };

const person = (index) => ({ player: `${index}`, name: `P${index}`, username: null, avatar: `face${index}` });
const ranked = (ranks, rest = {}) =>
  ranks.map((rank, index) => ({ ...person(index), rank, score: 50 - rank, ...rest }));
const podium = (ranks) => withPodium(words, 'news', scoreRows(words, ranked(ranks)), HEADING);
const pngOf = async ({ picture }) => (await picture.file(NO_AVATARS)).data;
const namesIn = (text) => text.match(/P\d+/g);

test.each([
  [[1], 1, 0],
  [[1, 2, 3, 4], 3, 0],
  [[1, 1, 3, 3, 3], 5, 0],
  [[1, 2, 2, 2, 2, 2], 4, 2],
  [Array(40).fill(1), 4, 36],
])('a podium of the places %j shows %i players and counts %i more', async (ranks, shown, more) => {
  const post = podium(ranks);
  const { altText, standIn, faces } = post.picture;
  const names = Array.from({ length: shown }, (_, index) => `P${index}`);
  for (const text of [altText(), standIn()]) {
    expect(namesIn(text)).toEqual(names);
    expect(text.endsWith(words.results.andSoManyMore({ count: more }))).toBe(more > 0);
  }
  expect(faces).toHaveLength(shown);
  expect(PNG.sync.read(await pngOf(post)).height).toBeLessThanOrEqual(HEIGHT);
});

test('those who gave up have a podium, and a leader, only if someone finished behind the first', () => {
  const shown = (ranks) => {
    const entries = ranked(ranks, GAVE_UP);
    const rows = entries.map((entry) => entryRow(words, entry));
    return [leadText(words, entries, true), !!withPodium(words, '', rows, HEADING).picture];
  };
  const { nobody, alone } = words.results.lead.over;
  expect([[1], [1, 1], [1, 2]].map(shown)).toEqual([
    [nobody, false],
    [nobody, false],
    [alone({ name: 'P0' }), true],
  ]);
  expect(podium([])).toEqual({ content: 'news' });
});

test('a tie for first place names up to three, and says if there are others', () => {
  const shared = (count, hasMore) => {
    const names = Array.from({ length: count }, (_, index) => `**P${index}**`);
    return words.results.lead.over.shared({ names: words.results.names({ names, hasMore }) });
  };
  const ties = [
    [1, 1, 3],
    [1, 1, 1, 4],
    [1, 1, 1, 1],
  ];
  expect(ties.map((ranks) => leadText(words, ranked(ranks, WON), true))).toEqual([
    shared(2, false),
    shared(3, false),
    shared(3, true),
  ]);
});

test('each stage of a duel has its own picture and words, from the challenge to the result', async () => {
  const said = words.results.duel;
  const [one, other] = [{ person: person(0) }, { person: { ...person(1), name: '*P1*' } }];
  const score = { wins: 2, losses: 1, ties: 3 };
  const stages = [
    { sides: [one, {}] },
    { sides: [one, other], score: { wins: 0, losses: 0, ties: 0 } },
    { sides: [{ ...one, joined: 7 }, other] },
    { sides: [{ ...one, joined: 7 }, other], isOver: true },
    { sides: [{ ...one, result: WON }, other] },
    {
      sides: [
        { ...one, result: WON, isWinner: true },
        { ...other, result: GAVE_UP },
      ],
      score,
      isOver: true,
    },
  ].map((stage) => withDuel(words, 'news', { caption: 'C', isOver: false, ...stage }));
  const pngs = await Promise.all(stages.map(pngOf));
  const [open, named, racing, closed, , result] = stages.map(({ picture }) => picture.standIn());

  expect(new Set(pngs.map((png) => png.toString('base64'))).size).toBe(stages.length);
  // A post is edited only if its words differ, so no two pictures may share an alt text.
  expect(new Set(stages.map(({ picture }) => picture.altText())).size).toBe(stages.length);
  expect(open).toContain(said.unknown);
  expect(named.split('\n')).toEqual([`▫️ P0 · ${said.notStarted}`, `▫️ \\*P1\\* · ${said.notStarted}`]);
  expect(racing).toContain(words.results.progress({ joined: 7, of: 48 }));
  expect(closed).toContain(`P0 · ${said.noResult}`);
  expect(result.split('\n')).toEqual([
    `🏆 P0 · ${words.common.stars({ count: 3 })} · 1:30`,
    `▫️ \\*P1\\* · ${words.results.gaveUpAt({ joined: 20, of: 48 })}`,
    `${said.score({ one: 'P0', other: '\\*P1\\*', ...score })} · ${said.ties({ count: 3 })}`,
  ]);
});
