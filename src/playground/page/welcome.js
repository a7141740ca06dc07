/** @import { View } from '../view.ts' */
import { find } from './dom.js';

const offers = find('#offers', HTMLElement);
const returning = find('#returning', HTMLElement);
const resume = find('#resume', HTMLButtonElement);
const start = find('#start', HTMLButtonElement);

/**
 * Offers a first command to a player who has given none. The chat is empty after a restart, so it also offers
 * the bot's `resume`, if there is one.
 * @type {(view: View, run: (line: string) => void) => void}
 */
export function showWelcome({ commands, firstCommand, messages, player }, run) {
  offers.hidden = messages.some(({ cause }) => cause?.user.id === player.id);
  start.disabled = commands.length === 0;
  start.textContent = start.disabled ? 'Waiting for the bot…' : `Start with /${firstCommand}`;
  start.onclick = () => run(firstCommand);

  const path = commands.find((command) => command.path.endsWith(' resume'))?.path;
  returning.hidden = !path;
  if (!path) return;
  resume.textContent = `Continue with /${path}`;
  resume.onclick = () => run(path);
}
