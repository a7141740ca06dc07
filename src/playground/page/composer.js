/** @import { View } from '../view.ts' */
/** @import { Act } from './message.js' */
import { readCommand, suggest } from './command-line.js';
import { find } from './dom.js';
import { Listbox } from './listbox.js';
import { showWelcome } from './welcome.js';
import { words } from './words.js';

const form = find('#composer', HTMLFormElement);
const input = find('#command', HTMLInputElement);
const notice = find('#notice', HTMLElement);
const listbox = new Listbox(input);
listbox.element.classList.add('above');
form.append(listbox.element);

input.onkeydown = (event) => listbox.handle(event, ['Enter', 'Tab']);
document.onkeydown = ({ key }) => {
  if (key === '/') input.focus();
};

/**
 * Points the command box and the welcome's buttons at the commands that the player can run, and gives the way to run one.
 * @type {(view: View, act: Act) => (line: string) => void}
 */
export function showComposer(view, act) {
  const { commands } = view;

  /** @type {() => void} */
  function offer() {
    notice.textContent = '';
    const { suggestions, unfinished } = suggest(input.value, commands);
    const items = suggestions.map((suggestion) => ({
      ...suggestion,
      pick() {
        input.value = suggestion.line;
        input.scrollLeft = input.scrollWidth;
        offer();
      },
    }));
    listbox.show(items, unfinished && input.value ? 0 : -1);
  }

  /** @type {(line: string) => Promise<void>} */
  async function run(line) {
    const action = readCommand(line, commands);
    listbox.close();
    input.value = notice.textContent = '';
    form.ariaBusy = 'true';
    const problem = typeof action === 'string' ? action : await act(action);
    form.ariaBusy = null;
    if (!problem) return;
    notice.textContent = problem;
    input.value ||= line;
  }

  input.placeholder = words.sendAs;
  form.dataset.sending = words.sending;
  input.oninput = input.onclick = offer;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) run(input.value);
  };
  /** @type {(line: string) => void} */
  const runIfFree = (line) => form.ariaBusy || run(line);
  showWelcome(view, runIfFree);
  return runIfFree;
}
