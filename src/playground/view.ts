import { type Command, type CommandOption, isBranch, OPTION } from '../stand-in/command-schema.ts';
import { type ActionRow, type Button, COMPONENT, type Select } from '../stand-in/message-schema.ts';
import type { Message, OptionValues, User } from '../stand-in/model.ts';
import type { Server } from '../stand-in/servers.ts';
import { type Words, wordsFor } from '../words/index.ts';
import type { Player } from './community.ts';
import { listedIn, mentionables } from './mentionables.ts';

export interface PlaceView {
  id: string;
  name: string;
  guildId?: string;
}

/** One channel, as one player sees it. */
export interface ChatView {
  players: readonly User[];
  player: User;
  places: readonly PlaceView[];
  place: PlaceView;
  languages: readonly { id: string; name: string }[];
  language: string;
  /** The names of the roles that this player holds. */
  roles: string[];
  names: Names;
  commands: CommandView[];
  messages: MessageView[];
}

/** A command line that the page offers as one click. */
export interface Example {
  label: keyof Words['playground']['examples'];
  line: string;
}

/** The page's own words, in the player's language. */
export type PageWords = Words['playground']['page'] & Record<'sendAs' | 'thinking', string>;

/** A command line with the text of its button. */
export interface Offer {
  label: string;
  line: string;
}

/** All that the page shows. */
export interface View extends ChatView {
  botName: string;
  /** By the bot's clock. */
  now: number;
  canSkipDay: boolean;
  words: PageWords;
  /** What the welcome offers to a new visitor, and to one who returns. */
  start: Offer;
  resume?: Offer;
  examples: readonly Offer[];
}

/** How each mention is shown, by what stands between its angle brackets. */
export type Names = Record<string, string>;

export interface CommandView {
  path: string;
  description: string;
  options: OptionView[];
  /** What to say of text that belongs to no option. */
  strayText: string;
}

interface Choice {
  name: string;
  value: OptionValues[string];
}

export interface OptionView {
  name: string;
  description: string;
  /** Empty for free text. */
  choices: Choice[];
  /** What to say when it is given no value, or one that is not among its choices. */
  needsValue: string;
}

export interface MessageView extends Omit<Message, 'attachments' | 'components' | 'pings'> {
  /** For a screen reader. */
  label: string;
  /** A picker has become a menu of what Discord would list in it. */
  rows: (Button | Select)[][];
  attachments: { filename: string; description?: string; url: string }[];
  pinged: boolean;
}

export const namesIn = (server?: Server): Names =>
  Object.fromEntries(mentionables(server).map(({ mention, name }) => [mention, name]));

function optionView(option: CommandOption, locale: string, server?: Server): OptionView {
  const { type, name, description, description_localizations, choices = [] } = option;
  const offered: Record<number, Choice[]> = {
    [OPTION.string]: choices.map((choice) => ({
      name: choice.name_localizations?.[locale] ?? choice.name,
      value: String(choice.value),
    })),
    [OPTION.boolean]: [
      { name: 'True', value: true },
      { name: 'False', value: false },
    ],
  };
  const said = wordsFor(locale).playground;
  const listed: Choice[] = offered[type] ?? mentionables(server).filter((each) => each.type === type);
  const names = listed.map((choice) => choice.name).join(', ');
  return {
    name,
    description: description_localizations?.[locale] ?? description,
    choices: listed,
    needsValue: names ? said.chooseValue({ option: name, choices: names }) : said.giveValue({ option: name }),
  };
}

/** Every command that the player can run, with a path such as `shop buy`. */
export function commandViews(
  commands: Command[],
  { permissions, locale }: Player,
  server?: Server,
): CommandView[] {
  const said = wordsFor(locale).playground;
  const leaves = (nodes: (Command | CommandOption)[], prefix: string): CommandView[] =>
    nodes.flatMap(({ name, description, description_localizations, options = [] }) => {
      const path = prefix + name;
      if (options.some(isBranch)) return leaves(options, `${path} `);
      const names = options.map((option) => `${option.name}:`).join(' ');
      return {
        path,
        strayText: names ? said.nameOptions({ options: names }) : said.noOptions({ command: `/${path}` }),
        description: description_localizations?.[locale] ?? description,
        options: options.map((option) => optionView(option, locale, server)),
      };
    });
  const mayRun = (command: Command): boolean =>
    !(BigInt(command.default_member_permissions ?? 0) & ~permissions);
  return leaves(commands.filter(mayRun), '');
}

function controlView(control: ActionRow['components'][number], server?: Server): Button | Select {
  if (control.type === COMPONENT.button || control.type === COMPONENT.menu) return control;
  const options = listedIn(control, server).map(({ id, name }) => ({
    label: name,
    value: id,
    default: control.default_values?.some((each) => each.id === id),
  }));
  return { ...control, type: COMPONENT.menu, options };
}

export function messageView(
  { pings, components, ...message }: Message,
  { user: viewer, locale }: Player,
  server?: Server,
): MessageView {
  const attachments = message.attachments.map(({ id, filename, description }) => ({
    filename,
    description,
    url: `/attachment?id=${id}&player=${viewer.id}&place=${message.channelId}`,
  }));
  const pinged = [viewer.id, 'everyone', ...(server?.rolesOf(viewer.id) ?? [])].some((id) =>
    pings.includes(id),
  );
  const said = wordsFor(locale).playground;
  const label = message.cause ? said.replyTo(message.cause.user) : said.page.post;
  const rows = components.map((row) => row.components.map((control) => controlView(control, server)));
  return { ...message, label, rows, attachments, pinged };
}

/** What the page shows around the chat. */
interface Surroundings {
  firstCommand: string;
  examples: readonly Example[];
  now: number;
  canSkipDay: boolean;
}

export function pageView(chat: ChatView, { firstCommand, examples, now, canSkipDay }: Surroundings): View {
  const said = wordsFor(chat.language).playground;
  const botName = firstCommand.replace(/ .*/, '').replace(/^./, (initial) => initial.toUpperCase());
  const resume = chat.commands.find(({ path }) => path.endsWith(' resume'))?.path;
  return {
    ...chat,
    botName,
    now,
    canSkipDay,
    words: { ...said.page, sendAs: said.sendAs(chat.player), thinking: said.thinking({ name: botName }) },
    start: { label: said.start({ command: `/${firstCommand}` }), line: firstCommand },
    resume: resume ? { label: said.resume({ command: `/${resume}` }), line: resume } : undefined,
    examples: examples.map(({ label, line }) => ({ label: said.examples[label], line })),
  };
}
