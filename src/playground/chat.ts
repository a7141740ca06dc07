import { z } from 'zod';
import { InvalidInput, type OptionValues } from '../stand-in/invocation.ts';
import { type Actor, type Attachment, type Message, type Outcome, PERMISSION } from '../stand-in/model.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import { commandViews, messageView, type View } from './view.ts';

const HISTORY = 100;

/** The ids are fixed, so that a player finds their games again after a restart. */
const ACTORS: Actor[] = [1, 2, 3].map((number) => ({
  user: { id: `110000000000000000${number}`, name: `Player ${number}` },
  guildId: '1200000000000000001',
  channelId: '1300000000000000001',
  permissions: PERMISSION.member | (number === 1 ? PERMISSION.manageServer : 0n),
}));
const PLAYERS = ACTORS.map(({ user }) => user);

const optionValue = z.union([z.string(), z.boolean(), z.object({ id: z.string() })]);
const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), path: z.string(), options: z.record(z.string(), optionValue) }),
  z.object({ kind: z.literal('click'), messageId: z.string(), customId: z.string() }),
  z.object({ kind: z.literal('select'), messageId: z.string(), customId: z.string(), value: z.string() }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export type Action = z.infer<typeof action>;

/** The playground's one channel, as one local player sees and uses it. */
export class Chat {
  readonly #discord: StandIn;
  readonly #actor: Actor;

  /** With no id, it is the first player's. */
  constructor(discord: StandIn, playerId: string | null) {
    this.#discord = discord;
    this.#actor = findActor(playerId);
  }

  view(firstCommand: string): View {
    const player = this.#actor.user;
    return {
      botName: firstCommand.replace(/ .*/, '').replace(/^./, (initial) => initial.toUpperCase()),
      players: PLAYERS,
      player,
      firstCommand,
      commands: commandViews(this.#discord.commands, PLAYERS),
      messages: this.#messages().map((message) => messageView(message, player)),
    };
  }

  attachment(id: string | null): Attachment | undefined {
    return this.#messages()
      .flatMap(({ attachments }) => attachments)
      .find((each) => each.id === id);
  }

  async act(body: unknown): Promise<Outcome> {
    const { data } = action.safeParse(body);
    if (!data) throw new InvalidInput('That is not an action.');
    if (data.kind === 'command') {
      const options: OptionValues = {};
      for (const [name, value] of Object.entries(data.options)) {
        options[name] = typeof value === 'object' ? findActor(value.id).user : value;
      }
      return this.#discord.command(this.#actor, data.path, options);
    }
    const message = this.#messages().find(({ id }) => id === data.messageId);
    if (!message) throw new InvalidInput('That message is gone.');
    if (data.kind === 'click') return this.#discord.click(this.#actor, message, data.customId);
    if (data.kind === 'select') return this.#discord.select(this.#actor, message, data.customId, data.value);
    if (!message.visibleTo) throw new InvalidInput('Only a private message can be dismissed.');
    this.#discord.deleteMessage(message.id);
    return { failed: false };
  }

  #messages(): Message[] {
    return this.#discord.messages(this.#actor).slice(-HISTORY);
  }
}

function findActor(id: string | null): Actor {
  const actor = id ? ACTORS.find(({ user }) => user.id === id) : ACTORS[0];
  if (!actor) throw new InvalidInput('There is no such player.');
  return actor;
}
