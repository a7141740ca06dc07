import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeName } from '../../src/discord/message/names.ts';
import { en } from '../../src/words/en/index.ts';

test.each([
  ['a joined emoji', 'Kim 👩\u200d💻'],
  ['a family', '👨\u200d👩\u200d👧\u200d👦'],
  ['a variant and a joiner', '🏳\ufe0f\u200d🌈 ❤\ufe0f\u200d🔥'],
  ['a skin tone', '🧑🏽\u200d🚀'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['the flag of Scotland', '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
  ['Sinhala', 'ශ්\u200dරී'],
  ['Malayalam that ends in a joiner', 'മോഹന്\u200d'],
  ['Burmese with five marks on a letter', 'လျှော်'],
  ['a variant of a kanji', '葛\u{e0100}城'],
  ['Mongolian', 'ᠨᠠᠷ\u180eᠠ ᠭ\u180b'],
  ['decomposed Vietnamese', 'Nguye\u0302\u0303n'],
])('%s is kept as it is', (_what, name) => {
  expect(safeName(en, name)).toBe(name);
});

test('a Persian name keeps its non-joiner, and cannot turn the line around', () => {
  expect(safeName(en, 'علی\u200cرضا')).toBe('\u2068علی\u200cرضا\u2069');
});

test.each([
  ['a\u202eb\u200bc\nd', 'abc d'],
  ['\u2069\u200fa\u2067', 'a'],
  ['a\u200db', 'ab'],
  [`é${'\u200d'.repeat(20)}é`, 'é\u200dé'],
  ['a\u{e0067}\u{e007f}', 'a'],
  ['\u20e3a', 'a'],
  ['\u3164\u2800\u200d\ufe0f', 'Unnamed player'],
  [`z${'\u0301\u200d'.repeat(15)}`, 'z\u0301\u200d\u0301'],
  [`ก${'\u0e49'.repeat(30)}`, `ก${'\u0e49'.repeat(7)}`],
  ['<@1> **x** :a:', '\\<\\@1\\> \\*\\*x\\*\\* \\:a\\:'],
])('%j is shown as %j', (name, shown) => {
  expect(safeName(en, name)).toBe(shown);
});

test('no name is blank, breaks its line, reorders it or leaves a sign unescaped', () => {
  const unit = fc.constantFrom(
    ...'a é*\\@\n\u2028\u0085\u200c\u200d\u200f\u202e\u2066\u2069\ufe0f\u0301\u3164ש🏴\u{e0067}\u{e007f}',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (name) => {
      const shown = safeName(en, name);
      const inner = name.includes('ש') ? /^\u2068(.*)\u2069$/su.exec(shown)?.[1] : shown;
      expect(inner).toMatch(/^[\p{L}\p{So}\\]/u);
      expect(inner?.replace(/\\[*\\@]/g, '')).not.toMatch(/[*\\@\p{Cc}\p{Zl}\p{Bidi_Control}]/u);
    }),
    { seed: 11, numRuns: 2000 },
  );
});
