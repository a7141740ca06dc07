/** @import { MessageView, View } from '../view.ts' */
/** @import { Act } from './message.js' */
import { find } from './dom.js';
import { renderMessage } from './message.js';

const scroller = find('#scroller', HTMLElement);
const list = find('#messages', HTMLElement);
const announcer = find('#announcer', HTMLElement);

/** @type {Map<string, { message: MessageView, signature: string, article: HTMLElement }>} */
let shown = new Map();

/** Within this many pixels of the end, the channel follows what arrives. */
const NEAR_END = 40;
/** @type {() => number} */
const fromEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;

/** @type {(distance?: number) => void} */
export function scrollToEnd(distance = 0) {
  scroller.scrollTop = scroller.scrollHeight - scroller.clientHeight - distance;
}

// A keyboard or a notice takes its room from the top, as in Discord, and so covers no control.
let height = scroller.clientHeight;
new ResizeObserver(() => {
  scroller.scrollTop += Math.max(0, height - scroller.clientHeight);
  height = scroller.clientHeight;
}).observe(scroller);

/**
 * Takes everyone else's private messages off the page.
 * @type {(playerId: string) => void}
 */
export function keepPrivateOf(playerId) {
  announcer.textContent = '';
  for (const [id, { message, article }] of shown) {
    if (!message.visibleTo || message.visibleTo === playerId) continue;
    article.remove();
    shown.delete(id);
  }
}

/**
 * Brings the channel up to date, leaving unchanged messages alone.
 * @type {(view: View, act: Act) => Promise<void>}
 */
export async function showMessages(view, act) {
  const entries = view.messages.map((message) => {
    const signature = JSON.stringify([view.player.id, view.language, message]);
    const old = shown.get(message.id);
    const article = old?.signature === signature ? old.article : renderMessage(message, view, act);
    return { message, signature, article, old: old?.article };
  });
  const changed = entries.filter(({ article, old }) => article !== old);
  // The old message stays until the new picture can be drawn, so nothing flickers or jumps.
  const images = changed.flatMap(({ article }) => [...article.querySelectorAll('img')]);
  await Promise.allSettled(images.map((image) => image.decode()));

  const [{ scrollTop }, distance] = [scroller, fromEnd()];
  const answer = changed.findLast(({ message, old }) => !old && message.cause?.user.id === view.player.id);
  const hadFocus = scroller.contains(document.activeElement);

  const latest = changed.at(-1);
  // A message that has left the page has no line breaks to read.
  const oldLines = latest?.old ? [...linesOf(latest.old), ...pictureOf(latest.old)] : undefined;
  const before = shown;
  shown = new Map(entries.map((entry) => [entry.message.id, entry]));
  for (const [id, { article }] of before) if (!shown.has(id)) article.remove();
  entries.forEach(({ article, old }, index) => {
    if (!old?.isConnected) list.insertBefore(article, list.children[index] ?? null);
    else if (article !== old) replace(old, article);
  });

  const newest = entries.at(-1);
  // The focus leaves a button that has been answered below, or a second Enter would press it again.
  if (hadFocus && (answer || !list.contains(document.activeElement)))
    (answer ?? newest)?.article.focus({ preventScroll: true });
  if (answer || distance < NEAR_END) scrollToEnd();
  // The newest message grows upwards, so that its controls stay where they were.
  else if (newest?.old && changed.includes(newest) && isInView(newest.article)) scrollToEnd(distance);
  else scroller.scrollTop = scrollTop;
  if (latest) announcer.textContent = newsIn(latest.article, oldLines);
}

/** @type {(article: HTMLElement) => string[]} */
const linesOf = (article) =>
  [...article.querySelectorAll('.content')]
    // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has its line breaks.
    .flatMap((part) => (part instanceof HTMLElement ? part.innerText.split('\n') : []))
    .filter(Boolean);

/**
 * A board's alt text has a sentence for each column.
 * @type {(article: HTMLElement) => string[]}
 */
const pictureOf = (article) => article.querySelector('img')?.alt.split(/(?<=\.) /) ?? [];

/**
 * A screen reader is told the text of a new message, and all that an edit has changed, in its picture too.
 * @type {(article: HTMLElement, oldLines?: string[]) => string}
 */
const newsIn = (article, oldLines) =>
  [...linesOf(article), ...(oldLines ? pictureOf(article) : [])]
    .filter((line) => !oldLines?.includes(line))
    .join('\n');

/**
 * Hands the focus to the control of the same name, or else to the nearest in the same row. After a menu that is
 * gone, it goes to the first row, where a board has its moves.
 * @type {(old: HTMLElement, article: HTMLElement) => void}
 */
function replace(old, article) {
  const focused = document.activeElement;
  const hadFocus = focused && old.contains(focused);
  old.replaceWith(article);
  if (!hadFocus) return;

  const [before, after] = [controlGrid(old), controlGrid(article)];
  const rowIndex = focused.role === 'combobox' ? 0 : before.findIndex((row) => row.includes(focused));
  // Never to a red button, which a second Enter would press.
  const row = after[Math.min(rowIndex, after.length - 1)]?.filter((each) => !each.matches('.style-4')) ?? [];
  const column = Math.max(0, before[rowIndex]?.indexOf(focused) ?? 0);
  const next = after.flat().find((each) => nameOf(each) === nameOf(focused)) ?? row[column] ?? row.at(-1);
  (next instanceof HTMLElement ? next : article).focus({ preventScroll: true });
}

/** @type {(article: Element) => boolean} */
const isInView = (article) => article.getBoundingClientRect().top < scroller.getBoundingClientRect().bottom;

/** @type {(article: Element) => Element[][]} */
const controlGrid = (article) =>
  [...article.querySelectorAll('.row')].map((row) => [...row.querySelectorAll('.control')]);

/** @type {(control: Element) => string | null} */
const nameOf = (control) => control.ariaLabel ?? control.textContent;
