/** @import { ActionRow, Button, Select } from '../../stand-in/message-schema.ts' */
import { h } from './dom.js';
import { Listbox } from './listbox.js';

/**
 * Sends the use of a control, and gives whether it was answered.
 * @typedef {(control: HTMLElement, customId: string, value?: string) => Promise<boolean>} Use
 */

/** @type {(item: { emoji?: { name: string }, label?: string }) => string} */
const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(' ');

/**
 * Not the `disabled` attribute, which would drop the focus of someone who has just used the control.
 * @type {(disabled?: boolean) => Partial<HTMLButtonElement>}
 */
const usable = (disabled = false) => ({ ariaDisabled: String(disabled), tabIndex: disabled ? -1 : 0 });

/** @type {(row: ActionRow, use: Use, players: readonly { id: string, name: string }[]) => HTMLElement} */
export function actionRow({ components }, use, players) {
  const options = players.map(({ id, name }) => ({ label: name, value: id }));
  const controls = components.map((each) =>
    each.type === 2 ? button(each, use) : select(each.type === 5 ? { ...each, type: 3, options } : each, use),
  );
  return h('div', { className: 'row' }, ...controls);
}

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
function select({ custom_id, options, placeholder = 'Make a selection', disabled }, use) {
  const element = h('button', {
    className: 'control',
    role: 'combobox',
    ariaLabel: placeholder,
    ...usable(disabled),
  });
  const listbox = new Listbox(element);
  let shown = options.findIndex((option) => option.default);

  /** @type {(index: number) => void} */
  function show(index) {
    shown = index;
    const option = options[shown];
    element.textContent = option ? caption(option) : placeholder;
    element.classList.toggle('chosen', Boolean(option));
  }

  const items = options.map((option, index) => ({
    label: caption(option),
    description: option.description,
    async pick() {
      // Discord sends nothing for the option already shown, so one that failed must not stay on show.
      if (index === shown) return;
      const before = shown;
      show(index);
      if (!(await use(element, custom_id, option.value))) show(before);
    },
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
  return h('div', { className: 'select' }, element, listbox.element);
}
