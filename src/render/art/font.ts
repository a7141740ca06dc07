import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Each part of a font gets a name of our own, so that no installed font can stand in for it. */
function register(font: string, part: string): string {
  const file = `@fontsource/${font}/files/${font}-${part}-600-normal.woff2`;
  const name = `Scorpion ${part}`;
  if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), name))
    throw new Error(`The font ${file} could not be loaded.`);
  return `"${name}"`;
}

/** Barlow has Latin letters only, so Cyrillic and Greek come from Roboto. */
export const FONT = [
  ...['latin', 'latin-ext', 'vietnamese'].map((part) => register('barlow-condensed', part)),
  ...['cyrillic', 'cyrillic-ext', 'greek'].map((part) => register('roboto-condensed', part)),
].join(', ');

const LATIN = ' -~¡-¬®-ēĖ-īĭ-ıĳ-ķĹ-ľŀ-ňŊ-ōŏ-žƏƠơƯưǍǎǔȘ-țəẀ-ẅẠ-ỹ';
const GREEK = 'ΆΈ-ΊΌΎ-ΡΣ-ώ';
const CYRILLIC = 'Ѐ-ҁҊ-ԓ';
const SIGNS = 'ʻʼ–—‘’‚“”„†•…‹›€№™−';
/** The fonts have no glyph for these. They would come from the host's fonts, or show as boxes. */
const MISSING = new RegExp(`[^${LATIN}${GREEK}${CYRILLIC}${SIGNS}]`, 'gu');

const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Gives the text without what the fonts cannot draw. */
export const drawable = (text: string): string => spaced(spaced(text).replace(MISSING, ''));

/** Gives the name if every visible sign of it can be drawn. With a part left out, it could be someone else's. */
export function drawableName(name: string): string | undefined {
  const visible = spaced(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize());
  return visible && drawable(visible) === visible ? visible : undefined;
}
