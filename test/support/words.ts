// The catalogue that behaviour tests read the bot's answers through.
import { expect, onTestFinished, vi } from 'vitest';
import { MessageStore } from '../../src/stand-in/message-store.ts';
import { en } from '../../src/words/en/index.ts';
import { LANGUAGES } from '../../src/words/index.ts';

const ACCENTED = [...'åƀçðéƒĝĥîĵķļɱñöþǫŕšţüṽŵẋýž'];
/** What is the same in every language: commands, mentions, timestamps and cards. */
const NEUTRAL = /`[^`]*`|<[@#t][^>]*>|@everyone|[AJQK][♣♦♥♠]/;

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
  format: en.format,
};

export const words = process.env.REWORDED ? pseudo : en;

/** A sentence as `textOf` gives it. */
export const plain = (sentence) => sentence.replaceAll('\ufe0e', '');

const TEXT_FIELDS = ['content', 'title', 'description', 'name', 'value', 'text', 'label', 'placeholder'];

function shownIn(part) {
  if (!part || typeof part !== 'object') return [];
  return Object.entries(part).flatMap(([key, value]) => {
    const isHidden = key === 'value' && 'label' in part;
    return typeof value === 'string' ? (TEXT_FIELDS.includes(key) && !isHidden ? value : []) : shownIn(value);
  });
}

/** Has the bot speak `words` for this test, and fails it on any word that is neither theirs nor a name. */
export function speakWords(names) {
  if (words === en) return;
  LANGUAGES.en = words;
  const save = vi.spyOn(MessageStore.prototype, 'save');
  onTestFinished(() => {
    const texts = save.mock.calls.flatMap(([{ content, embeds, components, attachments }]) =>
      shownIn({ content, embeds, components, alt: attachments.map(({ description }) => ({ description })) }),
    );
    LANGUAGES.en = en;
    save.mockRestore();
    const known = [...names(), ...Object.values(LANGUAGES).map(({ language }) => language.name)].join(' ');
    const strays = texts
      .flatMap((text) => text.replace(new RegExp(NEUTRAL, 'g'), ' ').match(/[a-z]{2,}/gi) ?? [])
      .filter((word) => !known.includes(word));
    expect([...new Set(strays)], 'words from outside the catalogue').toEqual([]);
  });
}
