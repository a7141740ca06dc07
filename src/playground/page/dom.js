/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. Strings become text nodes, so nothing on this page is ever parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Shows the last character of a name, which is what tells the local players apart.
 * @param {string} name
 * @returns {HTMLElement}
 */
export function avatar(name) {
  return h('span', { className: `avatar tint-${name.at(-1)}`, ariaHidden: 'true' }, name.at(-1));
}
