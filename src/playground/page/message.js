/** @import { Action } from '../chat.ts' */
/** @import { MessageView, View } from '../view.ts' */
import { actionRow } from './controls.js';
import { avatar, h } from './dom.js';
import { markdown } from './markdown.js';
import { timestamp } from './time.js';
import { words } from './words.js';

/**
 * Sends an action and shows what came of it. Gives the reason if it failed.
 * @typedef {(action: Action) => Promise<string | undefined>} Act
 */
/** @typedef {MessageView['attachments'][number]} Attachment */

/** @type {(message: MessageView, view: View, act: Act) => HTMLElement} */
export function renderMessage(message, view, act) {
  const { id: messageId, cause } = message;
  const article = h('article', { tabIndex: -1, ariaLabel: message.label });
  const failure = h('p', { className: 'failure', role: 'alert' });

  /** @type {import('./controls.js').Use} */
  async function use(control, customId, value) {
    failure.textContent = '';
    article.ariaBusy = control.ariaBusy = 'true';
    const target = { messageId, customId };
    const problem = await act(
      value === undefined ? { kind: 'click', ...target } : { kind: 'select', ...target, value },
    );
    article.ariaBusy = control.ariaBusy = null;
    failure.textContent = problem ?? '';
    return !problem;
  }

  const dismiss = h('button', { onclick: () => act({ kind: 'dismiss', messageId }) }, words.dismiss);
  const body = h(
    'div',
    { className: 'body' },
    message.thinking && h('p', { className: 'subtext' }, words.thinking),
    message.content && h('div', { className: 'text content' }, markdown(message.content, view.names)),
    ...message.attachments.map(attachment),
    ...message.rows.map((row) => actionRow(row, use)),
    failure,
    message.visibleTo && h('p', { className: 'private-note' }, `${words.onlyYou} · `, dismiss),
  );

  article.classList.toggle('private', Boolean(message.visibleTo));
  article.classList.toggle('pinged', message.pinged);
  if (cause) article.append(causeLine(cause));
  article.append(byline(message, view), body);
  return article;
}

/** @type {(cause: NonNullable<MessageView['cause']>) => HTMLElement} */
function causeLine({ user, command }) {
  const what = command ? h('span', { className: 'mention' }, `/${command}`) : words.aControl;
  return h('p', { className: 'cause' }, avatar(user.name), h('b', {}, user.name), ` ${words.used} `, what);
}

/** @type {(message: MessageView, view: View) => HTMLElement} */
function byline({ createdAt, edits }, { botName }) {
  return h(
    'p',
    { className: 'byline' },
    h('span', { className: 'avatar bot', ariaHidden: 'true' }),
    h('b', {}, botName),
    h('span', { className: 'badge' }, 'APP'),
    timestamp(new Date(createdAt), 't'),
    edits > 0 && h('span', {}, words.edited),
  );
}

/** @type {(file: Attachment) => HTMLElement} */
function attachment({ url, filename, description }) {
  if (!/\.(png|jpe?g|webp|gif)$/i.test(filename)) return h('a', { href: url, download: filename }, filename);
  const image = h('img', { src: url, alt: description ?? filename });
  return h('button', { className: 'picture', title: words.enlarge, onclick: () => enlarge(image) }, image);
}

/** @type {(image: HTMLImageElement) => void} */
function enlarge(image) {
  const dialog = h(
    'dialog',
    { ariaLabel: words.enlarged },
    h('button', { className: 'button' }, words.close),
    image.cloneNode(),
  );
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
}
