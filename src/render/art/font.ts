import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Each part of the font gets a name of our own, so that no installed font can stand in for it. */
function register(part: string): string {
  const file = `@fontsource/barlow-condensed/files/barlow-condensed-${part}-600-normal.woff2`;
  const name = `Scorpion ${part}`;
  if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), name))
    throw new Error(`The font ${file} could not be loaded.`);
  return `"${name}"`;
}

export const FONT = ['latin', 'latin-ext', 'vietnamese'].map(register).join(', ');

/** The font has no glyph for these. They would come from the host's fonts, or show as boxes. */
const MISSING = /[^ -~¡-¬®-ēĖ-īĭ-ıĳ-ķĹ-ľŀ-ňŊ-ōŏ-žƏƠơƯưȘ-țəẀ-ẅẠ-ỹ–—‘’“”„•…€−]/gu;

/** Gives the text without what the font cannot draw. */
export const drawable = (text: string): string =>
  text.replace(/\s/g, ' ').replace(MISSING, '').replace(/ +/g, ' ').trim();

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** A name may lose its emoji, but none of its letters. Ornate letters are drawn as plain ones. */
export function drawableName(name: string): string | undefined {
  const plain = name.normalize('NFKC');
  const drawn = drawable(plain);
  return lettersOf(drawn) !== '' && lettersOf(drawn) === lettersOf(plain) ? drawn : undefined;
}
