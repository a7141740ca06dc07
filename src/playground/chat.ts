import { z } from 'zod';
import { InvalidInput } from '../stand-in/invocation.ts';
import type { Attachment, Message, Outcome } from '../stand-in/model.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import { LANGUAGES, PLACES, PLAYERS, type Player, pick } from './community.ts';
import { type ChatView, commandViews, messageView, namesIn } from './view.ts';

const HISTORY = 100;

const optionValue = z.union([
  z.string(),
  z.boolean(),
  z.object({ id: z.string() }).transform(({ id }) => pick(PLAYERS, id, 'player')),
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

/** One channel, as one local player sees and uses it. */
export class Chat {
  readonly #discord: StandIn;
  readonly #actor: Player;

  constructor(discord: StandIn, actor: Player) {
    this.#discord = discord;
    this.#actor = actor;
  }

  view(): ChatView {
    const { user, guildId, channelId, locale } = this.#actor;
    const server = guildId ? this.#discord.server(guildId) : undefined;
    return {
      players: PLAYERS,
      player: user,
      places: PLACES,
      place: pick(PLACES, channelId, 'place'),
      languages: LANGUAGES,
      language: locale,
      roles: server?.rolesOf(user.id).map((id) => server.role(id).name) ?? [],
      names: namesIn(server),
      commands: commandViews(this.#discord.commands, this.#actor, server),
      messages: this.#messages().map((message) => messageView(message, user, server)),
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
    if (data.kind === 'select') {
      const isOfUsers = message.components.some(
        ({ components: [menu] }) => menu?.type === 5 && menu.custom_id === data.customId,
      );
      const value = isOfUsers ? pick(PLAYERS, data.value, 'player') : data.value;
      return this.#discord.select(this.#actor, message, data.customId, value);
    }
    if (!message.visibleTo) throw new InvalidInput('Only a private message can be dismissed.');
    this.#discord.deleteMessage(message.id);
    return { failed: false };
  }

  #messages(): Message[] {
    return this.#discord.messages(this.#actor).slice(-HISTORY);
  }
}
