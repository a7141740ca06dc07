/** @import { Names } from '../view.ts' */
import { h } from './dom.js';
import { timestamp } from './time.js';

/**
 * A sticky pattern, and what its groups become. At each place, the first rule that matches wins.
 * @typedef {[RegExp, (groups: string[], names: Names) => Node | string]} Rule
 */

/** @type {(tag: keyof HTMLElementTagNameMap, className?: string) => Rule[1]} */
const wrap =
  (tag, className = '') =>
  ([text = ''], names) =>
    h(tag, { className }, inline(text, names));

/** @type {(text: string) => Node} */
const mention = (text) => h('span', { className: 'mention' }, text);

/**
 * In the colours of Discord's emoji, which the browser's fonts may not have.
 * @type {(sign: string) => Node}
 */
const suitEmoji = (sign) =>
  h('span', { className: `suit-emoji ${'♠♣'.includes(sign) ? 'black' : 'red'}` }, `${sign}\ufe0e`);

/** @type {(href: string, label: Node | string) => Node} */
const link = (href, label) => h('a', { href, target: '_blank', rel: 'noreferrer' }, label);

/** @type {Rule[]} */
const INLINE = [
  // The phone apps print a backslash that stands before an emoji.
  [/\\([^\w\s♠♣♥♦]|_)/uy, ([sign = '']) => sign],
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, ([code]) => h('pre', { tabIndex: 0 }, code)],
  [/(``?)(.+?)\1/sy, ([, code]) => h('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap('em')],
  [/\b_((?:\\.|__|[^\\_])+?)_\b/sy, wrap('em')],
  [/~~(.+?)~~/sy, wrap('s')],
  [
    /\|\|(.+?)\|\|/sy,
    ([text = ''], names) => h('span', { className: 'spoiler', tabIndex: 0 }, inline(text, names)),
  ],
  [
    /\[([^[\]]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y,
    ([label = '', url = ''], names) => link(url, inline(label, names)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([url = '']) => link(url, url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, ([url = '']) => link(url, url)],
  [
    /<(@[!&]?|#)(\d+)>/y,
    ([sign = '', id], names) => mention(names[sign.replace('!', '') + id] ?? `${sign[0]}unknown`),
  ],
  // Discord may swap a suit sign for its emoji, unless the text selector follows.
  [/([♠♣♥♦])(?!\ufe0e)\ufe0f?/y, ([sign = '']) => suitEmoji(sign)],
  [/<(\/[^:<>]+):\d+>/y, ([command = '']) => mention(command)],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    ([seconds, style = 'f']) => timestamp(new Date(Number(seconds) * 1000), style),
  ],
];

/** @type {Rule[]} */
const BLOCKS = [
  [/^# +(.+)\n*/my, wrap('h3')],
  [/^## +(.+)\n*/my, wrap('h4')],
  [/^### +(.+)\n*/my, wrap('h5')],
  [/^-# +(.+)\n?/my, wrap('small', 'subtext')],
  [/^>>> (.*)/msy, ([text = ''], names) => h('blockquote', {}, markdown(text, names))],
  [
    /^((?:> .*\n?)+)/my,
    ([text = ''], names) => h('blockquote', {}, markdown(text.replace(/^> /gm, '').trimEnd(), names)),
  ],
  [/^((?:(?:[-*]|\d+\.) +.+\n?(?: +.+\n?)*)+)/my, list],
  ...INLINE,
];

/** @type {Rule[1]} */
function list([text = ''], names) {
  const items = text
    .split(/^(?:[-*]|\d+\.) +/m)
    .slice(1)
    .map((item) => h('li', {}, markdown(item.trimEnd().replace(/^ {1,3}/gm, ''), names)));
  return /^\d/.test(text) ? h('ol', { start: Number.parseInt(text, 10) }, ...items) : h('ul', {}, ...items);
}

/** @type {(rules: Rule[], text: string, names: Names) => DocumentFragment} */
function parse(rules, text, names) {
  const fragment = new DocumentFragment();
  for (let at = 0; at < text.length; ) {
    const [node, length] = next(rules, text, at, names);
    fragment.append(node);
    at += length;
  }
  fragment.normalize();
  return fragment;
}

/** @type {(rules: Rule[], text: string, at: number, names: Names) => [Node | string, number]} */
function next(rules, text, at, names) {
  for (const [pattern, render] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [render(match.slice(1), names), match[0].length];
  }
  return [text.charAt(at), 1];
}

/**
 * Discord's flavour of markdown. Mentions are looked up in `names`.
 * @type {(text: string, names: Names) => DocumentFragment}
 */
export const markdown = (text, names) => parse(BLOCKS, text, names);

/**
 * The same without headings, quotes and lists.
 * @type {typeof markdown}
 */
const inline = (text, names) => parse(INLINE, text, names);
