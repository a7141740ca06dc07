// A person at the stand-in Discord, who can use only what a message shows.
import { formatMove } from '../../src/engine/notation.ts';
import { winningLine } from './lines.ts';
import { words } from './words.ts';

export const controlsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) =>
  controlsOf(message).flatMap((c) => (c.label && !c.disabled ? c.label : []));
export const optionsOf = (message) =>
  controlsOf(message).flatMap((c) => (c.disabled ? [] : (c.options ?? [])));

/** A picture that is no board is read through its alt text. */
export const textOf = ({ content, attachments = [] }) =>
  [
    content,
    ...attachments.flatMap(({ filename, description }) =>
      /^(results|stats|poster|podium|duel)/.test(filename) ? description : [],
    ),
  ]
    .filter(Boolean)
    .join('\n')
    .replaceAll('\ufe0e', '');

export const dealOf = (message) => / #(\d+)/.exec(textOf(message))[1];

function find(message, matches, what) {
  const control = controlsOf(message).find((each) => !each.disabled && matches(each));
  if (!control) throw new Error(`No ${what} among ${labelsOf(message).join(' | ')} on:\n${textOf(message)}`);
  return control;
}

export const namesOf = (message) =>
  controlsOf(message).flatMap((each) => (each.disabled ? [] : each.custom_id.split(':')[1]));

/** By its control's name (`undo`), with the start of a field if several share it (`move:5H`); or by its label. */
export function buttonOf(message, which) {
  const [name, field = ''] = which.split(':');
  const isNamed = ({ custom_id }) => {
    const [, actual, ...fields] = custom_id.split(':');
    return actual === name && (field === '' || fields.some((each) => each.startsWith(field)));
  };
  return find(
    message,
    (each) => each.label && (/^[a-z]/.test(which) ? isNamed(each) : each.label.startsWith(which)),
    which,
  );
}

let serial = 0;

export class Player {
  constructor(discord, name, where = {}, dealOfGame = undefined) {
    this.dealOfGame = dealOfGame;
    this.discord = discord;
    this.user = { id: String(700_000_000_000_000_000n + BigInt(++serial)), name };
    this.actor = { user: this.user, guildId: '100', channelId: '101', ...where };
  }

  /** The same person, somewhere else or with other permissions. */
  at(where) {
    return Object.assign(Object.create(Player.prototype), this, { actor: { ...this.actor, ...where } });
  }

  async answered(sent) {
    const { failed, callback, message } = await sent;
    if (failed) throw new Error('This interaction failed');
    if (message?.content?.startsWith('🔎')) {
      // A slow review takes that note's place, and a slow share follows it.
      const isAnswer = ({ id, cause, content }) =>
        BigInt(id) >= BigInt(message.id) && cause?.user.id === this.user.id && !content.startsWith('🔎');
      return this.discord.until(() => this.discord.messages(this.actor).findLast(isAnswer));
    }
    if (callback !== 5 || message?.content !== words.transport.oneMoment) return message;
    // A slow command's public answer follows its placeholder.
    const isAnswer = ({ id, cause, visibleTo }) =>
      BigInt(id) > BigInt(message.id) && cause?.user.id === this.user.id && !visibleTo;
    return this.discord.until(() => this.discord.messages(this.actor).findLast(isAnswer));
  }

  /** A tap whose answer may be a bare acknowledgement. */
  async poke(message, which) {
    const answered = this.discord.requests.callback;
    this.discord.click(this.actor, message, buttonOf(message, which).custom_id);
    await this.discord.until(() => this.discord.requests.callback > answered);
  }

  admin(subcommand, options = {}) {
    return this.run(subcommand, options, 'scorpion-admin');
  }

  run(subcommand, options = {}, command = 'scorpion') {
    return this.answered(this.discord.command(this.actor, `${command} ${subcommand}`, options));
  }

  /** Presses each button in turn, each on the message that the last one brought. */
  async press(message, ...labels) {
    for (const label of labels) {
      // A question with many answers has them in a menu.
      const [name, field = ''] = label.split(':');
      const menu = controlsOf(message).find(
        (each) => each.options && each.custom_id.startsWith(`v1:${name}:`),
      );
      const option = name === 'reviewPick' && menu?.options.find(({ value }) => value.startsWith(field));
      message = await (option
        ? this.select(message, option.value, name)
        : this.answered(this.discord.click(this.actor, message, buttonOf(message, label).custom_id)));
    }
    return message;
  }

  /** `menu` names the control, where several offer that option. */
  choose(message, label, menu = '') {
    const matches = (option) => option.label.startsWith(label);
    const found = find(
      message,
      (each) => each.custom_id.startsWith(`v1:${menu}`) && each.options?.some(matches),
      `option ${label}`,
    );
    return this.answered(
      this.discord.select(this.actor, message, found.custom_id, found.options.find(matches).value),
    );
  }

  async tap(board, moves) {
    for (const move of moves) {
      const value = formatMove(move);
      const isOffered = () => controlsOf(board).some((each) => each.label && each.custom_id.endsWith(value));
      if (!isOffered()) board = await this.pick(board, move.card);
      board = await this.press(board, `move:${value}`);
    }
    return board;
  }

  /** By its button if that asks for a column, or else from the menu. */
  pick(board, card) {
    const hasButton = controlsOf(board).some(({ custom_id }) => custom_id.endsWith(`:${card}`));
    return hasButton ? this.press(board, `pick:${card}`) : this.select(board, card, 'pick');
  }

  /** Chooses an option by its value. */
  select(message, value, menu = '') {
    const offers = (each) =>
      each.custom_id.startsWith(`v1:${menu}`) && each.options?.some((option) => option.value === value);
    const { custom_id } = find(message, offers, `option ${value}`);
    return this.answered(this.discord.select(this.actor, message, custom_id, value));
  }

  /** Chooses a user, `{ channel }` or `{ role }` from the picker whose id starts so. Null clears it. */
  pickFrom(message, picker, choice) {
    const { custom_id } = find(message, (each) => each.custom_id.startsWith(`v1:${picker}:`), picker);
    return this.answered(this.discord.select(this.actor, message, custom_id, choice));
  }

  /** A ranked board keeps its number, so that comes from the database. */
  dealOn(board) {
    return this.dealOfGame?.({ id: controlsOf(board)[0].custom_id.split(':')[2] }) ?? dealOf(board);
  }

  win(board) {
    return this.tap(board, winningLine(this.dealOn(board)));
  }

  /** Makes the first move on offer. */
  move(board) {
    return this.press(board, 'move');
  }

  /** Challenges everyone on a board's deal, and gives the post. */
  async dare(board) {
    const { id } = await this.press(board, 'dare', 'dareAll');
    return this.discord.until(() =>
      this.discord.messages(this.actor).find((each) => BigInt(each.id) > BigInt(id) && !each.visibleTo),
    );
  }

  giveUp(board) {
    return this.press(board, 'more', 'giveUp', 'giveUp');
  }

  /** Waits for a message that this person can see, the latest that matches. */
  sees(text) {
    return this.discord.until(() =>
      this.discord.messages(this.actor).findLast((each) => textOf(each).includes(text)),
    );
  }
}
