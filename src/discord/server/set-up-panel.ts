// This is the panel of `/scorpion-admin setup`. Four menus and a row of buttons fill the five rows that a
// message can have, so the language's menu is on a second page.

import {
  ChannelType,
  ComponentType,
  channelMention,
  roleMention,
  SelectMenuDefaultValueType,
} from 'discord.js';
import type { SetUpReport } from '../../play/index.ts';
import { MINUTE } from '../../support/clock.ts';
import { LANGUAGES, type Words, wordsFor } from '../../words/index.ts';
import type { InteractionContext } from '../context.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { button, buttonRows, type ControlRow, menuRow, type Post, rowOf } from '../message/post.ts';
import { lines, smallPrint, timestamp, twoDigits } from '../message/text.ts';

export type Headline = keyof Words['setUp']['headlines'];

/** This choice of language follows the one that the server has in Discord. */
export const SERVERS_OWN = 'server';
export const HOME_CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

const HOURS = [...Array(24).keys()];
const SIGNS = { channel: '📬', ping: '🔔', champion: '🏆', quiet: '🤫', language: '🌐' };
type Part = keyof typeof SIGNS;

/**
 * Makes a picker, which Discord fills with the server's channels or roles. Clearing it turns the part off.
 */
function pickerRow(
  { words, interaction }: InteractionContext,
  setUp: SetUpReport,
  part: 'channel' | 'ping' | 'champion',
): ControlRow {
  const ids = setUp[part] ? [setUp[part]] : [];
  const picker = {
    custom_id: menuId('setUpPick', { part, drawing: interaction.id }),
    placeholder: `${SIGNS[part]} ${words.setUp.choose[part]}`,
    min_values: 0,
  };
  return rowOf(
    part === 'channel'
      ? {
          ...picker,
          type: ComponentType.ChannelSelect,
          channel_types: [...HOME_CHANNEL_TYPES],
          default_values: ids.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
        }
      : {
          ...picker,
          type: ComponentType.RoleSelect,
          default_values: ids.map((id) => ({ id, type: SelectMenuDefaultValueType.Role })),
        },
  );
}

function hourRow({ setUp: said }: Words, { hour, timeZone, midnightDelay }: SetUpReport): ControlRow {
  const options = HOURS.map((each) => ({
    value: String(each),
    label: `🕘 ${said.postAt({ time: `${twoDigits(each)}:${twoDigits(each === 0 ? midnightDelay / MINUTE : 0)}`, timeZone })}`,
    default: each === hour,
  }));
  return menuRow(said.choose.hour, menuId('setUpHour', {}), options);
}

/** Gives two lines for each part: its present value, and under it what the part does. */
function partLines({ words, interaction }: InteractionContext, setUp: SetUpReport): Record<Part, string[]> {
  const { parts, does, off, on, needsChannel } = words.setUp;
  const { channel, ping, champion, quiet, hour, language, nextPostAt } = setUp;
  const entry = (part: Part, value: string | false | null, purpose: string): string[] => [
    `${SIGNS[part]} ${parts[part]({ value: value || off })}`,
    smallPrint(purpose),
  ];
  const isMissed = !channel && (ping || quiet || hour > 0);
  return {
    channel: entry(
      'channel',
      channel && channelMention(channel),
      isMissed ? needsChannel : does.channel({ when: timestamp(nextPostAt, 't') }),
    ),
    ping: entry('ping', ping && roleMention(ping), does.ping),
    champion: entry('champion', champion && roleMention(champion), does.champion),
    quiet: entry('quiet', quiet && on, does.quiet),
    language: entry('language', wordsFor(language ?? interaction.guildLocale).language.name, does.language),
  };
}

/**
 * Lists the settings in as much room as is left. A phone shows about twelve lines above the controls, and a
 * warning takes five. So with one warning the small print is left out. With more, or with a Try again button
 * that may wrap to a new line, the whole list is.
 */
function summary(context: InteractionContext, setUp: SetUpReport, warnings: number): string[] {
  if (warnings > 1 || setUp.troubles.length > 0) return [];
  const entries = Object.values(partLines(context, setUp));
  if (warnings === 1) return entries.flatMap((entry) => entry.slice(0, 1));
  const { activity } = setUp;
  return [smallPrint(activity.games > 0 && context.words.setUp.activity(activity)), ...entries.flat()];
}

export function setUpPanel(
  context: InteractionContext,
  setUp: SetUpReport,
  warnings: readonly string[],
  headline: Headline,
): Post {
  const said = context.words.setUp;
  return {
    content: lines(
      `**${said.headlines[headline === 'report' && !setUp.channel ? 'begin' : headline]}**`,
      ...summary(context, setUp, warnings.length),
      ...warnings.map((warning) => `⚠️ ${warning}`),
    ),
    rows: [
      pickerRow(context, setUp, 'channel'),
      hourRow(context.words, setUp),
      pickerRow(context, setUp, 'ping'),
      pickerRow(context, setUp, 'champion'),
      ...buttonRows(
        button(said.turnQuiet[setUp.quiet ? 'off' : 'on'], buttonId('setUpQuiet', { quiet: !setUp.quiet })),
        button(said.choose.language, buttonId('setUpLanguages', {})),
        setUp.troubles.length > 0 && button(said.retry, buttonId('retrySetUp', {}), 'main'),
      ),
    ],
    private: true,
  };
}

export function languagePanel({ words, interaction }: InteractionContext, setUp: SetUpReport): Post {
  const options = [
    {
      value: SERVERS_OWN,
      label: `${words.setUp.serversLanguage} (${wordsFor(interaction.guildLocale).language.name})`,
    },
    ...Object.entries(LANGUAGES).map(([value, { language }]) => ({ value, label: language.name })),
  ].map((option) => ({ ...option, default: option.value === (setUp.language ?? SERVERS_OWN) }));
  return {
    content: lines(`**${words.setUp.choose.language}**`, words.setUp.aboutLanguage),
    rows: [
      menuRow(words.setUp.choose.language, menuId('setUpLanguage', {}), options),
      ...buttonRows(button(words.common.back, buttonId('setUp', {}))),
    ],
    private: true,
  };
}
