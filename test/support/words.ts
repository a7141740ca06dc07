// The catalogue that behaviour tests read the bot's answers through.
import { appendFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { MessageStore } from '../../src/stand-in/message-store.ts';
import { en } from '../../src/words/en/index.ts';
import { LANGUAGES } from '../../src/words/index.ts';

const ACCENTED = [...'åƀçðéƒĝĥîĵķļɱñöþǫŕšţüṽŵẋýž'];
/** What is the same in every language: commands, mentions, timestamps, time zones and cards. */
const NEUTRAL = /`[^`]*`|<[@#t][^>]*>|@everyone|\((?:UTC|Europe\/\w+)\)|[AJQK][♣♦♥♠]/;

function accent(letter) {
  const lower = ACCENTED[letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)];
  return letter === letter.toLowerCase() ? lower : lower.toUpperCase();
}

/** The texts among a sentence's values. A lone word in lower case is taken for a key, such as `easy`. */
function textsIn(value) {
  if (typeof value === 'string') return /^[a-z-]*$/.test(value) ? [] : [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

function reword(entry, kept = []) {
  if (typeof entry === 'function') return (...values) => reword(entry(...values), textsIn(values));
  if (Array.isArray(entry)) return entry.map((each) => reword(each, kept));
  if (typeof entry === 'object') {
    return Object.fromEntries(Object.entries(entry).map(([key, each]) => [key, reword(each, kept)]));
  }
  if (typeof entry !== 'string') return entry;
  const literals = kept.map((text) =>
    text.replace(/[^\w\s]/g, (sign) => (sign < '\x7f' ? `\\${sign}` : sign)),
  );
  const pattern = new RegExp(`(${[NEUTRAL.source, ...literals].join('|')})|[a-zA-Z]`, 'g');
  return entry.replace(pattern, (letter, same) => same ?? accent(letter));
}

/** English with every letter accented, so that a plain word on a screen cannot have come from the catalogue. */
export const pseudo = {
  ...reword(en),
  language: { ...reword(en.language), locales: en.language.locales },
  format: { ...en.format, date: reword(en.format.date) },
};

/** WORDS=de runs the tests in that language instead. */
export const words = LANGUAGES[process.env.WORDS] ?? pseudo;

/** A sentence as `textOf` gives it. */
export const plain = (sentence) => sentence.replaceAll('\ufe0e', '');

const TEXT_FIELDS = ['description', 'label', 'placeholder'];

function shownIn(part) {
  if (!part || typeof part !== 'object') return [];
  return Object.entries(part).flatMap(([key, value]) =>
    TEXT_FIELDS.includes(key) ? (value ?? []) : shownIn(value),
  );
}

/** A message's text. Left closed, a menu shows its placeholder alone. */
const screenOf = ({ content, components }, opened = true) =>
  [content].concat(
    opened === false
      ? components.map((row) => row.components.map((each) => `[${each.label ?? each.placeholder}]`).join(' '))
      : shownIn(components),
  );

function expectNoStrays(texts, names) {
  const known = ['Player', ...names, ...Object.values(LANGUAGES).map(({ language }) => language.name)].join(
    ' ',
  );
  const strays = texts
    .flatMap((text) => text.replace(new RegExp(NEUTRAL, 'g'), ' ').match(/[a-z]{2,}/gi) ?? [])
    .filter((word) => !known.includes(word));
  expect([...new Set(strays)], 'words from outside the catalogue').toEqual([]);
}

const transcribed = new Set();

/** With TRANSCRIPT=file, one screen of each kind is written there, for a translator to read in place. */
function transcribe(texts) {
  const screen = texts.filter((text) => text && text.length < 1000).join('\n');
  const kind = [...new Set(screen.replace(new RegExp(NEUTRAL, 'g'), '').match(/\p{L}{4,}/gu))].sort().join();
  if (!transcribed.has(kind)) appendFileSync(process.env.TRANSCRIPT, `${screen}\n────\n`);
  transcribed.add(kind);
}

/** Has the bot speak `words` in place of English for this test, and checks every message that it sends. */
export function speakWords(names, polyglot) {
  LANGUAGES.en = words;
  const save = vi.spyOn(MessageStore.prototype, 'save');
  onTestFinished(() => {
    const messages = save.mock.calls.map(([message]) => message);
    LANGUAGES.en = en;
    save.mockRestore();
    const altTexts = messages.flatMap(({ attachments }) => attachments.map(({ description }) => description));
    if (words === pseudo && !polyglot) expectNoStrays([...messages.flatMap(screenOf), ...altTexts], names());
    expect(
      messages.filter(({ content }) => content.endsWith('\n…')),
      'messages that were cut',
    ).toEqual([]);
    if (process.env.TRANSCRIPT) for (const message of messages) transcribe(screenOf(message, false));
  });
}
