/** @import { View } from '../view.ts' */
import { avatar, find, h } from './dom.js';

const players = find('#players', HTMLElement);
const roles = find('#roles', HTMLElement);
const calendar = find('#calendar', HTMLElement);
const today = find('#today', HTMLElement);

/** @type {(view: View, choose: (player: View['player']) => void) => void} */
export function showSidebar(view, choose) {
  if (!players.hasChildNodes()) {
    for (const player of view.players) {
      const checked = player.id === view.player.id;
      const radio = h('input', { type: 'radio', name: 'player', checked });
      radio.onchange = () => {
        roles.replaceChildren();
        choose(player);
      };
      players.append(
        h('label', {}, radio, avatar(player.name), h('span', { className: 'name' }, player.name)),
      );
    }
  }
  roles.replaceChildren(...view.roles.map((name) => h('li', { className: 'mention' }, `@${name}`)));
  calendar.hidden = !view.canSkipDay;
  today.textContent = new Date(view.now).toLocaleDateString(view.language, { dateStyle: 'full' });
}
