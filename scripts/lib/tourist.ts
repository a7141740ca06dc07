// The keenest player of the big server, who is also its admin, with a stopwatch.
import type { Bot } from '../../src/app/bot.ts';
import type { Services } from '../../src/play/core/context.ts';
import { createPlay, type Player } from '../../src/play/index.ts';
import type { OptionValues } from '../../src/stand-in/model.ts';
import {
  type Actor,
  type Message,
  type Outcome,
  PERMISSION,
  type StandIn,
  type User,
} from '../../src/stand-in/stand-in.ts';
import { BIG_SERVER, bigPlayer, memberOf } from './million.ts';

const controlsOf = (message?: Message) =>
  (message?.components ?? [])
    .flatMap(({ components }) => [...components])
    .filter(({ disabled }) => !disabled);

export class Tourist {
  /** This holds the first time of each command and each kind of tap, in milliseconds. */
  readonly times = new Map<string, number>();
  readonly friend: User = { id: bigPlayer(1), name: 'Friend' };
  readonly #discord: StandIn;
  readonly #bot: Bot;
  readonly #services: Services;
  readonly #actor: Actor = {
    user: { id: bigPlayer(0), name: 'Keenest' },
    guildId: BIG_SERVER,
    channelId: '9990',
    permissions: PERMISSION.member | PERMISSION.manageServer | PERMISSION.manageRoles,
  };
  #message: Message | undefined;

  constructor(discord: StandIn, bot: Bot, services: Services) {
    this.#discord = discord;
    this.#bot = bot;
    this.#services = services;
  }

  /** Gives a player at the play layer, where moves that are not being timed are quick. */
  behind({ id, name }: User = this.#actor.user): Player {
    return createPlay(this.#services).as(memberOf(id, name));
  }

  /** Gives the first field of the first control on the present message, which names its game or challenge. */
  get subject(): string {
    return controlsOf(this.#message)[0]?.custom_id?.split(':')[2] ?? '';
  }

  get deal(): string {
    return this.#services.store.games.get(this.subject)?.deal ?? '';
  }

  run(command: string, options: OptionValues = {}): Promise<void> {
    const name = [`/${command}`, ...Object.keys(options)].join(' ');
    return this.#time(name, () => this.#discord.command(this.#actor, command, options));
  }

  /**
   * Taps each control in turn, on the latest message that has it. `move:deal` also names the start of a field or
   * of an option. A control that no message offers is passed over, since some appear only in a crowded server.
   */
  async tap(...controls: string[]): Promise<void> {
    for (const [name = '', field = ''] of controls.map((control) => control.split(':'))) {
      const offers = this.#discord.messages(this.#actor).flatMap((message) =>
        controlsOf(message)
          .toReversed()
          .flatMap((control) => {
            const id = control.custom_id ?? '';
            const [, actual, ...fields] = id.split(':');
            const option =
              'options' in control ? control.options.find(({ value }) => value.startsWith(field)) : undefined;
            const isMeant =
              actual === name && (option || ['', ...fields].some((each) => each.startsWith(field)));
            const choice = control.type === 5 ? this.friend : option?.value;
            return isMeant ? { message, id, choice } : [];
          }),
      );
      const offer = offers.at(-1);
      if (!offer) continue;
      const { message, id, choice } = offer;
      await this.#time(name, () =>
        choice
          ? this.#discord.select(this.#actor, message, id, choice)
          : this.#discord.click(this.#actor, message, id),
      );
    }
  }

  /** Taps a control by its id, on the present message, for those that take days or a fault to appear. */
  async press(...ids: string[]): Promise<void> {
    for (const id of ids) {
      const message = this.#message;
      if (message)
        await this.#time(id.split(':')[1] ?? id, () => this.#discord.click(this.#actor, message, id));
    }
  }

  async #time(name: string, send: () => Promise<Outcome>): Promise<void> {
    const start = performance.now();
    const { failed, message } = await send();
    await this.#bot.idle();
    if (failed) throw new Error(`${name} failed.`);
    if (!this.times.has(name)) this.times.set(name, Math.round(performance.now() - start));
    this.#message = message;
  }
}
