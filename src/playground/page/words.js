/** @import { PageWords, View } from '../view.ts' */

/** The page's own words, as the latest view gave them. Nothing is drawn before the first view. */
export const words = /** @type {PageWords} */ ({});

/** @type {(key?: string) => string} */
const wordFor = (key = '') => Reflect.get(words, key);

/**
 * Puts the page in the view's language. An element names its text in `data-text`, or its label in `data-label`.
 * @type {(view: View) => void}
 */
export function showWords(view) {
  Object.assign(words, view.words);
  document.documentElement.lang = view.language;
  for (const element of document.querySelectorAll('[data-text], [data-label]')) {
    if (!(element instanceof HTMLElement)) continue;
    const { text, label } = element.dataset;
    if (text && element.textContent !== wordFor(text)) element.textContent = wordFor(text);
    if (label) element.ariaLabel = wordFor(label);
  }
}
