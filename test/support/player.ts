// A person at the stand-in Discord, who can use only what a message shows.
import { cardLabel } from '../../src/engine/cards.ts';
import { winningLine } from './lines.ts';

export const controlsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) =>
  controlsOf(message).flatMap((c) => (c.label && !c.disabled ? c.label : []));
export const optionsOf = (message) =>
  controlsOf(message).flatMap((c) => (c.disabled ? [] : (c.options ?? [])));

export const textOf = ({ content, embeds }) =>
  [
    content,
    ...embeds.flatMap((e) => [
      e.title,
      e.description,
      ...(e.fields ?? []).flatMap((f) => [f.name, f.value]),
      e.footer?.text,
    ]),
  ]
    .filter(Boolean)
    .join('\n');

export const dealOf = (message) => /Deal #(\d+)/.exec(textOf(message))[1];

function find(message, matches, what) {
  const control = controlsOf(message).find((each) => !each.disabled && matches(each));
  if (!control) throw new Error(`No ${what} among ${labelsOf(message).join(' | ')} on:\n${textOf(message)}`);
  return control;
}

export const buttonOf = (message, label) => find(message, (each) => each.label?.startsWith(label), label);

let serial = 0;

export class Player {
  constructor(discord, name, where = {}) {
    this.discord = discord;
    this.user = { id: String(700_000_000_000_000_000n + BigInt(++serial)), name };
    this.actor = { user: this.user, guildId: '100', channelId: '101', ...where };
  }

  /** The same person, somewhere else or with other permissions. */
  at(where) {
    return Object.assign(Object.create(Player.prototype), this, { actor: { ...this.actor, ...where } });
  }

  async answered(sent) {
    const { failed, message } = await sent;
    if (failed) throw new Error('This interaction failed');
    return message;
  }

  run(subcommand, options = {}, command = 'scorpion') {
    return this.answered(this.discord.command(this.actor, `${command} ${subcommand}`, options));
  }

  /** Presses each button in turn, each on the message that the last one brought. */
  async press(message, ...labels) {
    for (const label of labels) {
      message = await this.answered(
        this.discord.click(this.actor, message, buttonOf(message, label).custom_id),
      );
    }
    return message;
  }

  choose(message, label) {
    const matches = (option) => option.label.startsWith(label);
    const menu = find(message, (each) => each.options?.some(matches), `option ${label}`);
    return this.answered(
      this.discord.select(this.actor, message, menu.custom_id, menu.options.find(matches).value),
    );
  }

  async tap(board, moves) {
    for (const move of moves) {
      board = await this.press(board, move === 'deal' ? 'Deal reserve' : cardLabel(move.card));
      if (board.content.includes('Now pick its column'))
        board = await this.choose(board, `Column ${move.to + 1}`);
    }
    return board;
  }

  win(board, deal = dealOf(board)) {
    return this.tap(board, winningLine(deal));
  }

  /** Makes the first move on offer. */
  move(board) {
    return this.press(board, labelsOf(board)[0]);
  }

  giveUp(board) {
    return this.press(board, 'More', 'Give up', 'Yes');
  }

  /** Waits for a message that this person can see, the latest that matches. */
  sees(text) {
    return this.discord.until(() =>
      this.discord.messages(this.actor).findLast((each) => textOf(each).includes(text)),
    );
  }
}
