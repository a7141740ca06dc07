/** @import { User } from '../../stand-in/model.ts' */
import { h } from './dom.js';
import { timestamp } from './time.js';

/**
 * A sticky pattern, and what its groups become. At each place, the first rule that matches wins.
 * @typedef {[RegExp, (groups: string[], users: User[]) => Node | string]} Rule
 */

/** @type {(tag: keyof HTMLElementTagNameMap, className?: string) => Rule[1]} */
const wrap =
  (tag, className = '') =>
  ([text = ''], users) =>
    h(tag, { className }, inline(text, users));

/** @type {(text: string) => Node} */
const mention = (text) => h('span', { className: 'mention' }, text);

/** @type {(href: string, label: Node | string) => Node} */
const link = (href, label) => h('a', { href, target: '_blank', rel: 'noreferrer' }, label);

/** @type {Rule[]} */
const INLINE = [
  [/\\([^\w\s]|_)/uy, ([sign = '']) => sign],
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, ([code]) => h('pre', { tabIndex: 0 }, code)],
  [/(``?)(.+?)\1/sy, ([, code]) => h('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap('em')],
  [/\b_((?:\\.|__|[^\\_])+?)_\b/sy, wrap('em')],
  [/~~(.+?)~~/sy, wrap('s')],
  [
    /\|\|(.+?)\|\|/sy,
    ([text = ''], users) => h('span', { className: 'spoiler', tabIndex: 0 }, inline(text, users)),
  ],
  [
    /\[([^[\]]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y,
    ([label = '', url = ''], users) => link(url, inline(label, users)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([url = '']) => link(url, url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, ([url = '']) => link(url, url)],
  [
    /<@!?(\d+)>/y,
    ([id], users) => mention(`@${users.find((user) => user.id === id)?.name ?? 'unknown-user'}`),
  ],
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
  [/^>>> (.*)/msy, ([text = ''], users) => h('blockquote', {}, markdown(text, users))],
  [
    /^((?:> .*\n?)+)/my,
    ([text = ''], users) => h('blockquote', {}, markdown(text.replace(/^> /gm, '').trimEnd(), users)),
  ],
  [/^((?:(?:[-*]|\d+\.) +.+\n?(?: +.+\n?)*)+)/my, list],
  ...INLINE,
];

/** @type {Rule[1]} */
function list([text = ''], users) {
  const items = text
    .split(/^(?:[-*]|\d+\.) +/m)
    .slice(1)
    .map((item) => h('li', {}, markdown(item.trimEnd().replace(/^ {1,3}/gm, ''), users)));
  return /^\d/.test(text) ? h('ol', { start: Number.parseInt(text, 10) }, ...items) : h('ul', {}, ...items);
}

/** @type {(rules: Rule[], text: string, users: User[]) => DocumentFragment} */
function parse(rules, text, users) {
  const fragment = new DocumentFragment();
  for (let at = 0; at < text.length; ) {
    const [node, length] = next(rules, text, at, users);
    fragment.append(node);
    at += length;
  }
  fragment.normalize();
  return fragment;
}

/** @type {(rules: Rule[], text: string, at: number, users: User[]) => [Node | string, number]} */
function next(rules, text, at, users) {
  for (const [pattern, render] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [render(match.slice(1), users), match[0].length];
  }
  return [text.charAt(at), 1];
}

/**
 * Discord's flavour of markdown. Mentions are looked up in `users`.
 * @type {(text: string, users: User[]) => DocumentFragment}
 */
export const markdown = (text, users) => parse(BLOCKS, text, users);

/**
 * The same without headings, quotes and lists.
 * @type {typeof markdown}
 */
export const inline = (text, users) => parse(INLINE, text, users);
