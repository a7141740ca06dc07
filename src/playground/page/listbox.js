import { h } from './dom.js';

/** @typedef {{ label: string, description?: string, pick(): void }} Item */

let made = 0;

/** The pop-up list of a combobox. Focus stays on the owner, which passes its keys on. */
export class Listbox {
  element = h('div', {
    id: `listbox-${++made}`,
    className: 'listbox',
    role: 'listbox',
    hidden: true,
    tabIndex: -1,
  });
  /** @type {Item[]} */
  #items = [];
  #active = -1;
  #owner;

  /** @param {HTMLElement} owner */
  constructor(owner) {
    this.#owner = owner;
    this.element.onmousedown = (event) => event.preventDefault();
    owner.setAttribute('aria-controls', this.element.id);
    owner.addEventListener('blur', () => this.close());
    this.close();
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#items.length > 0;
  }

  /**
   * @param {Item[]} items
   * @param {number} active The item that Enter picks, or -1 for none.
   * @returns {void}
   */
  show(items, active) {
    this.#items = items;
    this.element.ariaLabel = this.#owner.ariaLabel;
    const options = items.map((item, index) =>
      h(
        'div',
        { id: `${this.element.id}-${index}`, role: 'option', onclick: () => this.#pick(item) },
        h('b', {}, item.label),
        item.description && h('span', {}, item.description),
      ),
    );
    this.element.replaceChildren(...options);
    this.element.hidden = !this.isOpen;
    this.#owner.ariaExpanded = String(this.isOpen);
    this.#activate(active);
  }

  /** @returns {void} */
  close() {
    this.show([], -1);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string[]} pickKeys
   * @returns {void}
   */
  handle(event, pickKeys) {
    const count = this.#items.length;
    const item = this.#items[this.#active];
    if (count === 0 || event.shiftKey || event.isComposing) return;
    if (event.key === 'ArrowDown') this.#activate((this.#active + 1) % count);
    else if (event.key === 'ArrowUp') this.#activate((this.#active > 0 ? this.#active : count) - 1);
    else if (event.key === 'Escape') this.close();
    else if (item && pickKeys.includes(event.key)) this.#pick(item);
    else return;
    event.preventDefault();
  }

  /** @type {(item: Item) => void} */
  #pick(item) {
    this.close();
    item.pick();
  }

  /** @type {(index: number) => void} */
  #activate(index) {
    this.#active = index;
    const active = this.element.children[index];
    for (const option of this.element.children) option.ariaSelected = String(option === active);
    this.#owner.setAttribute('aria-activedescendant', active?.id ?? '');
    active?.scrollIntoView({ block: 'nearest' });
  }
}
