/** @import { View } from '../view.ts' */
import { find } from './dom.js';
import { words } from './words.js';

const offers = find('#offers', HTMLElement);
const returning = find('#returning', HTMLElement);
const resume = find('#resume', HTMLButtonElement);
const start = find('#start', HTMLButtonElement);

/**
 * Offers a first command to a player who has given none. The chat is empty after a restart, so it also offers
 * the bot's `resume`, if there is one.
 * @type {(view: View, run: (line: string) => void) => void}
 */
export function showWelcome(view, run) {
  const { commands, messages, player, start: first, resume: again } = view;
  offers.hidden = messages.some(({ cause }) => cause?.user.id === player.id);
  start.disabled = commands.length === 0;
  start.textContent = start.disabled ? words.waiting : first.label;
  start.onclick = () => run(first.line);

  returning.hidden = !again;
  if (!again) return;
  resume.textContent = again.label;
  resume.onclick = () => run(again.line);
}
