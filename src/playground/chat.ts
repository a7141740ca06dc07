import { z } from 'zod';
import { InvalidInput } from '../stand-in/invocation.ts';
import type { Attachment, Message, Outcome } from '../stand-in/model.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import { findPlayer, PLAYERS, type Player, SERVER_ID } from './community.ts';
import { commandViews, messageView, namesIn, type View } from './view.ts';

const HISTORY = 100;

const optionValue = z.union([
  z.string(),
  z.boolean(),
  z.object({ id: z.string() }).transform(({ id }) => findPlayer(id).user),
  z.object({ channel: z.string() }),
  z.object({ role: z.string() }),
]);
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
  readonly #actor: Player;

  constructor(discord: StandIn, playerId: string | null) {
    this.#discord = discord;
    this.#actor = findPlayer(playerId);
  }

  view(): Pick<View, 'players' | 'player' | 'roles' | 'names' | 'commands' | 'messages'> {
    const player = this.#actor.user;
    const server = this.#discord.server(SERVER_ID);
    return {
      players: PLAYERS.map(({ user }) => user),
      player,
      roles: server.rolesOf(player.id).map((id) => server.role(id).name),
      names: namesIn(server),
      commands: commandViews(this.#discord.commands, this.#actor, server),
      messages: this.#messages().map((message) => messageView(message, player, server)),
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
    if (data.kind === 'command') return this.#discord.command(this.#actor, data.path, data.options);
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
