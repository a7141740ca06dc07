// What must hold in every language. `npm run test:languages` also runs all of the bot's tests in each.
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDealNumber } from '../../src/reader/index.ts';
import { drawable, FONT } from '../../src/render/art/font.ts';
import { altText } from '../../src/render/text.ts';
import { en } from '../../src/words/en/index.ts';
import { LANGUAGES, wordsFor } from '../../src/words/index.ts';
import { SEED, UNJOINED, viewOf, views } from '../render/scenes.ts';

/** Each entry under its path, such as `board.buttons.undo`. */
const entriesOf = (part, path = '') =>
  typeof part === 'object' && !Array.isArray(part)
    ? Object.entries(part).flatMap(([key, each]) => entriesOf(each, `${path}${path && '.'}${key}`))
    : [[path, part]];

function pixelsOf(letter, font) {
  const context = createCanvas(60, 60).getContext('2d');
  context.font = `40px ${font}`;
  context.fillText(letter, 10, 45);
  return Buffer.from(context.getImageData(0, 0, 60, 60).data).toString('base64');
}

/** A missing letter comes from a system font, as it would with no font at all, or else as the font's empty box. */
const isBundled = (letter) =>
  ![pixelsOf(letter, '"No such font"'), pixelsOf('\u{10fffd}', FONT)].includes(pixelsOf(letter, FONT));

test('a letter that the bundled font lacks is noticed', () => {
  expect([...'AÜЖΩשŐ'].map(isBundled)).toEqual([true, true, true, true, false, true]);
});

test('whatever is left of a name to draw is in the bundled font', () => {
  const signs = drawable(String.fromCodePoint(...Array(0x2300).keys())).replaceAll(' ', '');
  expect(signs.length).toBeGreaterThan(400);
  expect([...signs].filter((sign) => !isBundled(sign))).toEqual([]);
});

test.each([
  ['en-US', 'en'],
  ['es-ES', 'es'],
  ['es-419', 'es'],
  ['pt-BR', 'pt-BR'],
  ['fr', 'fr'],
  ['de', 'de'],
  ['ja', 'en'],
  ['constructor', 'en'],
])('the locale %s gets %s', (locale, code) => {
  expect(wordsFor(locale)).toBe(LANGUAGES[code]);
});

test('English gives a rank as an ordinal', () => {
  const ranks = [1, 2, 3, 4, 11, 12, 21, 113].map((rank) => en.today.rank({ rank, of: 200 }));
  expect(ranks).toEqual('1st 2nd 3rd 4th 11th 12th 21st 113th'.split(' ').map((rank) => `${rank} of 200`));
});

describe.each(Object.entries(LANGUAGES))('%s', (_code, words) => {
  test('draws every letter of its labels in the bundled font', () => {
    const labels = entriesOf(words.picture.labels).flatMap(([, label]) =>
      typeof label === 'string' ? label : [1, 1234].map((count) => label({ count, joined: count, of: 48 })),
    );
    expect([...new Set(labels.join(''))].filter((letter) => /\S/.test(letter) && !isBundled(letter))).toEqual(
      [],
    );
  });

  test('tells any board within the length of an alt text', () => {
    const fits = (view) => altText(words, { view }).length <= 1024;
    expect(fits(viewOf(`${UNJOINED.join(' ')}///////`))).toBe(true);
    fc.assert(fc.property(views, fits), { seed: SEED, numRuns: 100 });
  });

  test('gives a deadline in a sentence, and not after a label', () => {
    const { asides } = words.board;
    const { because } = words.refusals;
    for (const sentence of [
      asides.nextDaily,
      asides.dailyEnds,
      asides.tournamentCloses,
      words.challenge.closes,
      words.review.restOpens,
      words.today.newGames,
      words.five.yesterdays,
      because['daily-sealed'],
      because['tournament-sealed'],
      because['not-in-charge'],
    ])
      expect(sentence({ when: 'WHEN' })).toMatch(/\p{L} WHEN/u);
  });

  test('names the same commands and options as English', () => {
    const codesIn = (entry) => (String(entry).match(/\/scorpion[a-z -]*[a-z]/g) ?? []).sort();
    const commandsOf = (some) => entriesOf(some).map(([path, entry]) => [path, codesIn(entry)]);
    expect(Object.fromEntries(commandsOf(words))).toEqual(Object.fromEntries(commandsOf(en)));
  });

  test('has headings that open their deal when pasted, or say why not', () => {
    const { titles, grades } = words.common;
    const progress = words.board.progress({ joined: 12, of: 48 });
    const read = (text) => {
      const deal = readDealNumber(text);
      return deal.value ?? deal.problem.code;
    };
    expect(read(words.puzzle.heading({ puzzle: '2526808', level: 2 }))).toBe('puzzle');
    const daily = titles.daily({ day: 22_049 });
    expect(read(`Kim 7 · ${titles.deal({ deal: '123456789' })} · ${grades.hard} · ${progress}`)).toBe(
      '123456789',
    );
    expect(read(titles.deal({ deal: '5' }))).toBe('5');
    expect(read(`Kim · ${daily} · ${progress}\n${words.board.asides.wasDeal({ deal: '77' })}`)).toBe('77');
    expect([read(`Kim · ${daily} · ${progress}`), read(`${daily}\n🥇 1. Kim · 1:15`)]).toEqual([
      'daily',
      'daily',
    ]);
    for (const title of [...Object.values(words.board.unnumbered), titles.tournament])
      expect(read(`Kim 7 · ${title} · ${progress}`)).toBe('sealed');
  });
});
