/** @import { Button, Select } from '../../stand-in/message-schema.ts' */
import { h } from './dom.js';
import { Listbox } from './listbox.js';
import { words } from './words.js';

/**
 * Sends the use of a control, and gives whether it was answered. A menu's value is null when it is cleared.
 * @typedef {(control: HTMLElement, customId: string, value?: string | null) => Promise<boolean>} Use
 */

/** @type {(item: { emoji?: { name: string }, label?: string }) => string} */
const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(' ');

/**
 * Not the `disabled` attribute, which would drop the focus of someone who has just used the control.
 * @type {(disabled?: boolean) => Partial<HTMLButtonElement>}
 */
const usable = (disabled = false) => ({ ariaDisabled: String(disabled), tabIndex: disabled ? -1 : 0 });

/** @type {(controls: (Button | Select)[], use: Use) => HTMLElement} */
export const actionRow = (controls, use) =>
  h(
    'div',
    { className: 'row' },
    ...controls.map((each) => (each.type === 2 ? button(each, use) : select(each, use))),
  );

/** @type {(button: Button, use: Use) => HTMLElement} */
function button({ style, url, custom_id = '', disabled, ...face }, use) {
  const className = `control button style-${style}`;
  if (url && !disabled)
    return h('a', { className, href: url, target: '_blank', rel: 'noreferrer' }, caption(face));
  const element = h('button', { className, ...usable(disabled) }, caption(face));
  // As in Discord, a pending click locks the message's buttons but not its menus.
  element.onclick = () => {
    if (!disabled && !element.closest('[aria-busy=true]')) use(element, custom_id);
  };
  return element;
}

/** @type {(select: Select, use: Use) => HTMLElement} */
function select({ custom_id, options, placeholder = words.select, min_values, disabled }, use) {
  const element = h('button', {
    className: 'control',
    role: 'combobox',
    ariaLabel: placeholder,
    ...usable(disabled),
  });
  const listbox = new Listbox(element);
  const clear = h(
    'button',
    { className: 'clear', ariaLabel: `${words.clear}: ${placeholder}`, onclick: () => choose(-1) },
    '×',
  );
  let shown = options.findIndex((option) => option.default);

  /** @type {(index: number) => void} */
  function show(index) {
    shown = index;
    const option = options[shown];
    element.textContent = option ? caption(option) : placeholder;
    element.classList.toggle('chosen', Boolean(option));
    clear.hidden = !option || min_values !== 0 || Boolean(disabled);
  }

  /** @type {(index: number) => Promise<void>} */
  async function choose(index) {
    // Discord sends nothing for the option already shown, so one that failed must not stay on show.
    if (index === shown) return;
    const before = shown;
    // The cross may have the focus, and is about to be hidden.
    element.focus();
    show(index);
    if (!(await use(element, custom_id, options[index]?.value ?? null))) show(before);
  }

  const items = options.map((option, index) => ({
    label: caption(option),
    description: option.description,
    pick: () => choose(index),
  }));

  /** @type {() => void} */
  function open() {
    if (disabled) return;
    // Safari does not focus a button when it is clicked.
    element.focus();
    listbox.element.classList.toggle('above', element.getBoundingClientRect().top > innerHeight / 2);
    listbox.show(items, Math.max(shown, 0));
  }

  element.onclick = () => (listbox.isOpen ? listbox.close() : open());
  element.onkeydown = (event) => {
    if (listbox.isOpen) listbox.handle(event, ['Enter', ' ']);
    else if (['ArrowDown', 'ArrowUp', ' '].includes(event.key)) {
      event.preventDefault();
      open();
    }
  };
  // Firefox clicks a button when Space is released, even if the press was handled.
  element.onkeyup = (event) => event.preventDefault();
  show(shown);
  return h('div', { className: 'select' }, element, clear, listbox.element);
}
