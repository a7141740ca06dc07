import { z } from 'zod';
import { InvalidInput, InvalidOption } from '../stand-in/invocation.ts';
import { COMPONENT } from '../stand-in/message-schema.ts';
import type { Attachment, Choice, Message, Outcome } from '../stand-in/model.ts';
import { controlOn } from '../stand-in/selection.ts';
import type { Server, StandIn } from '../stand-in/stand-in.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { LOCALES, PLACES, PLAYERS, type Player, pick } from './community.ts';
import { listedIn } from './mentionables.ts';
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
  z.object({
    kind: z.literal('select'),
    messageId: z.string(),
    customId: z.string(),
    value: z.string().nullable(),
  }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export type Action = z.infer<typeof action>;

/** One channel, as one local player sees and uses it. */
export class Chat {
  readonly #discord: StandIn;
  readonly #actor: Player;
  readonly #server?: Server;
  readonly #said: Words['playground'];

  constructor(discord: StandIn, actor: Player) {
    this.#discord = discord;
    this.#actor = actor;
    this.#server = actor.guildId ? discord.server(actor.guildId) : undefined;
    this.#said = wordsFor(actor.locale).playground;
  }

  view(): ChatView {
    const { user, channelId, locale } = this.#actor;
    const server = this.#server;
    const places = PLACES.map((place) => ({ ...place, name: this.#said.places[place.name] }));
    return {
      players: PLAYERS,
      player: user,
      places,
      place: pick(places, channelId, 'place'),
      languages: LOCALES,
      language: locale,
      roles: server?.rolesOf(user.id).map((id) => server.role(id).name) ?? [],
      names: namesIn(server),
      commands: commandViews(this.#discord.commands, this.#actor, server),
      messages: this.#messages().map((message) => messageView(message, this.#actor, server)),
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
    if (data.kind === 'command') return this.#run(data);
    const message = this.#messages().find(({ id }) => id === data.messageId);
    if (!message) throw new InvalidInput(this.#said.messageGone);
    if (data.kind === 'click') return this.#discord.click(this.#actor, message, data.customId);
    if (data.kind === 'select')
      return this.#discord.select(this.#actor, message, data.customId, this.#choice(message, data));
    if (!message.visibleTo) throw new InvalidInput('Only a private message can be dismissed.');
    this.#discord.deleteMessage(message.id);
    return { failed: false };
  }

  #run({ path, options }: Action & { kind: 'command' }): Promise<Outcome> {
    return this.#discord.command(this.#actor, path, options).catch((error: unknown) => {
      throw error instanceof InvalidOption ? new InvalidInput(this.#said[error.problem](error)) : error;
    });
  }

  /** The page shows a picker as a menu, whose values are the ids of what it lists. */
  #choice(message: Message, { customId, value }: Action & { kind: 'select' }): Choice {
    const menu = controlOn(message, customId);
    if (!value || !menu || menu.type === COMPONENT.button || menu.type === COMPONENT.menu) return value;
    return pick(listedIn(menu, this.#server), value, 'choice').value;
  }

  #messages(): Message[] {
    return this.#discord.messages(this.#actor).slice(-HISTORY);
  }
}
