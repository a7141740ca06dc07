/** @import { View } from '../view.ts' */
import { showMessages } from './channel.js';
import { showComposer } from './composer.js';
import { avatar, find, h } from './dom.js';

const OFFLINE = 'The playground has stopped. This page reconnects when it starts again.';

const players = find('#players', HTMLElement);
const notice = find('#notice', HTMLElement);

// Kept for each tab, so that two tabs can be two players.
let playerId = sessionStorage.getItem('player') ?? '';
let refreshing = Promise.resolve();

/**
 * Refreshes run one after another, so an older view never covers a newer one.
 * @returns {Promise<void>}
 */
function refresh() {
  refreshing = refreshing.then(show).catch(reportError);
  return refreshing;
}

/**
 * Gives nothing if the playground cannot be reached.
 * @type {<T>(path: string, request?: RequestInit) => Promise<T | undefined>}
 */
const ask = (path, request) =>
  fetch(`${path}?player=${playerId}`, request)
    .then((response) => response.json())
    .catch(() => undefined);

/** @returns {Promise<void>} */
async function show() {
  /** @type {View | undefined} */
  const view = await ask('/view');
  if (!view) return;
  await showMessages(view, act);
  showComposer(view, act);
  if (!players.hasChildNodes()) players.append(...view.players.map((each) => playerSwitch(each, view)));
}

/** @type {import('./message.js').Act} */
async function act(action) {
  /** @type {{ failed?: boolean, error?: string }} */
  const { failed, error } = (await ask('/act', { method: 'POST', body: JSON.stringify(action) })) ?? {
    error: OFFLINE,
  };
  await refresh();
  if (!failed) return error;
  return action.kind === 'command' ? 'The application did not respond' : 'This interaction failed';
}

/** @type {(player: View['player'], view: View) => HTMLElement} */
function playerSwitch({ id, name }, view) {
  const radio = h('input', { type: 'radio', name: 'player', checked: id === view.player.id });
  radio.onchange = () => {
    playerId = id;
    sessionStorage.setItem('player', id);
    refresh();
  };
  return h('label', {}, radio, avatar(name), h('span', { className: 'name' }, name));
}

const changes = new EventSource('/changes');
changes.onmessage = refresh;
changes.onopen = () => {
  notice.textContent = '';
  refresh();
};
changes.onerror = () => {
  notice.textContent = OFFLINE;
};
