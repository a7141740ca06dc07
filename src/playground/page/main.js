/** @import { View } from '../view.ts' */
import { keepPrivateOf, scrollToEnd, showMessages } from './channel.js';
import { showComposer } from './composer.js';
import { find } from './dom.js';
import { showSidebar } from './sidebar.js';
import { setClock } from './time.js';
import { chosenFor, showTools } from './tools.js';
import { showWords, words } from './words.js';

const RECONNECT_MS = 1000;

const notice = find('#notice', HTMLElement);
const skip = find('#skip', HTMLButtonElement);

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
  fetch(`${path}?${new URLSearchParams({ player: playerId, ...chosenFor(playerId) })}`, request)
    .then((response) => response.json())
    .catch(() => undefined);

/** @returns {Promise<void>} */
async function show() {
  const asker = playerId;
  /** @type {View | undefined} */
  const view = await ask('/view');
  if (!view) return;
  showWords(view);
  setClock(view.now, view.language);
  await showMessages(view, act);
  if (asker !== playerId) return keepPrivateOf(playerId);
  playerId = view.player.id;
  showTools(view, showComposer(view, act), refresh);
  showSidebar(view, playAs);
}

/** @type {(player: View['player']) => void} */
function playAs({ id }) {
  playerId = id;
  sessionStorage.setItem('player', id);
  // Without waiting for the new view, which never comes while the playground is down.
  keepPrivateOf(id);
  refresh();
}

/** @type {(path: string, body?: object) => Promise<{ failed?: boolean, error?: string }>} */
async function post(path, body) {
  /** @type {{ failed?: boolean, error?: string } | undefined} */
  const answer = await ask(path, { method: 'POST', body: JSON.stringify(body) });
  await refresh();
  return answer ?? { error: words.stopped };
}

/** @type {import('./message.js').Act} */
async function act(action) {
  const { failed, error } = await post('/act', action);
  if (!failed) return error;
  return action.kind === 'command' ? words.noResponse : words.failed;
}

skip.onclick = async () => {
  if (skip.ariaBusy) return;
  skip.ariaBusy = 'true';
  scrollToEnd();
  notice.textContent = (await post('/skip-day')).error ?? '';
  skip.ariaBusy = null;
};

/** @returns {void} */
function connect() {
  const signal = new WebSocket(`ws://${location.host}/changes`);
  signal.onmessage = refresh;
  signal.onopen = () => {
    notice.textContent = '';
    refresh();
  };
  signal.onclose = () => {
    if (notice.textContent !== words.stopped) notice.textContent = words.stopped;
    setTimeout(connect, RECONNECT_MS);
  };
}

connect();
