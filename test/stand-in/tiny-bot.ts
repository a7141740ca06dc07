import {
  type ChatInputCommandInteraction,
  Client,
  type ClientOptions,
  Events,
  type MessageComponentInteraction,
  Routes,
  SlashCommandBuilder,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import {
  type Actor,
  type Message,
  type StandIn,
  type StandInOptions,
  startStandIn,
} from '../../src/stand-in/stand-in.ts';

export const first = {
  user: { id: '101', name: 'Player 1' },
  guildId: '201',
  channelId: '301',
} satisfies Actor;
export const second = { ...first, user: { id: '102', name: 'Player 2' } } satisfies Actor;

export const shop = new SlashCommandBuilder()
  .setName('shop')
  .setDescription('A shop')
  .addSubcommand((sub) => sub.setName('look').setDescription('Look around'))
  .addSubcommand((sub) =>
    sub
      .setName('buy')
      .setDescription('Buy something')
      .addStringOption((it) => it.setName('item').setDescription('What').setRequired(true).setMaxLength(10))
      .addStringOption((it) =>
        it.setName('size').setDescription('How big').addChoices({ name: 'Small', value: 's' }),
      )
      .addBooleanOption((it) => it.setName('wrapped').setDescription('As a gift'))
      .addUserOption((it) => it.setName('for').setDescription('For whom')),
  )
  .toJSON();

/** A real discord.js client that has logged in and registered `/shop`. It ends with the test. */
export async function logIn(
  apiUrl: string,
  token: string,
  options?: Partial<ClientOptions>,
): Promise<Client<true>> {
  const client = new Client({ intents: [], shards: 'auto', rest: { api: apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(token);
  await client.rest.put(Routes.applicationCommands((await ready).application.id), { body: [shop] });
  return ready;
}

export async function openStandIn(options?: StandInOptions): Promise<StandIn> {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  return discord;
}

export const nextInteraction = <T>(client: Client): Promise<T> =>
  new Promise((resolve) => client.once(Events.InteractionCreate, (interaction) => resolve(interaction as T)));

interface Exchange<T> {
  /** What the bot receives. The test answers it in the bot's place. */
  interaction: T;
  outcome: ReturnType<StandIn['command']>;
}

interface TinyBot {
  discord: StandIn;
  client: Client<true>;
  look(actor?: Actor): Promise<Exchange<ChatInputCommandInteraction>>;
  press(message: Message): Promise<Exchange<MessageComponentInteraction>>;
  /** Has the bot reply to a command. */
  post(reply: Parameters<ChatInputCommandInteraction['followUp']>[0], actor?: Actor): Promise<Message>;
}

export async function startTinyBot(options?: StandInOptions): Promise<TinyBot> {
  // A busy machine must not fail a test by itself.
  const discord = await openStandIn({ deadlineMs: 30_000, ...options });
  const client = await logIn(discord.apiUrl, 'token');
  await discord.ready();

  async function exchange<T>(outcome: Exchange<T>['outcome']): Promise<Exchange<T>> {
    return { interaction: await nextInteraction<T>(client), outcome };
  }
  const look: TinyBot['look'] = (actor = first) => exchange(discord.command(actor, 'shop look'));

  return {
    discord,
    client,
    look,
    press: (message) => exchange(discord.click(first, message, 'button')),
    async post(reply, actor) {
      const { interaction, outcome } = await look(actor);
      await interaction.reply(reply);
      const { message } = await outcome;
      if (!message) throw new Error('The reply made no message');
      return message;
    },
  };
}
