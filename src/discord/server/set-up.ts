import { PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { SetUp, SetUpReport } from '../../play/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import type { RoleFault } from '../transport/channels.ts';
import { buttonId } from '../transport/custom-id.ts';
import { isBotPresent } from '../transport/origin.ts';
import { button, buttonRows, note, type Post } from '../transport/post.ts';
import { lines, listOf, plural, timestamp } from '../words.ts';
import { ROLE_FAULTS, troubleLine } from './troubles.ts';

type Permissions = Readonly<PermissionsBitField>;

/** A warning is worth hearing, but the part works after a fashion. */
interface Finding {
  readonly text: string;
  readonly isWarning: boolean;
}

const NOT_A_MEMBER =
  'I am not a member of this server, so I cannot post or give roles here. Add me with my invite link, which the bot’s host has, and run this again.';

const WISHES = [
  {
    bit: PermissionFlagsBits.EmbedLinks,
    text: (where: string) => `Posts in ${where} will be plain text until you allow me **Embed Links** there.`,
  },
  {
    bit: PermissionFlagsBits.ReadMessageHistory,
    text: (where: string) =>
      `Allow me **Read Message History** in ${where}, or a crash at midnight could make me post twice.`,
  },
];

function channelFindings(channel: string, granted?: Permissions | null): Finding[] {
  if (!granted) return [];
  const needs = {
    'View Channel': PermissionFlagsBits.ViewChannel,
    'Send Messages': PermissionFlagsBits.SendMessages,
  };
  const missing = Object.entries(needs).flatMap(([name, bit]) => (granted.has(bit) ? [] : `**${name}**`));
  if (missing.length > 0)
    return [{ text: `I cannot post in <#${channel}>. Allow me ${listOf(missing)} there.`, isWarning: false }];
  return WISHES.filter(({ bit }) => !granted.has(bit)).map(({ text }) => ({
    text: text(`<#${channel}>`),
    isWarning: true,
  }));
}

async function roleFindings(
  { channels, interaction }: InteractionContext,
  part: 'ping' | 'champion',
  role?: string | null,
): Promise<Finding[]> {
  if (!role || !interaction.guildId) return [];
  const check = await channels.checkRole(interaction.guildId, role);
  if (!check.ok) {
    const text =
      check.trouble === 'no-access'
        ? NOT_A_MEMBER
        : `Discord would not tell me about the ${part} role. Try again in a moment.`;
    return [{ text, isWarning: false }];
  }
  const isFatal = (fault: RoleFault): boolean => fault !== 'unmentionable';
  const fault = check.value.find(isFatal) ?? (part === 'ping' ? check.value[0] : undefined);
  const name = role === interaction.guildId ? '@everyone' : `<@&${role}>`;
  return fault
    ? [{ text: `The ${part} role ${name} ${ROLE_FAULTS[fault]}`, isWarning: !isFatal(fault) }]
    : [];
}

/** `granted` is what the bot may do in the home channel, where Discord has said. */
async function findingsFor(
  context: InteractionContext,
  home: Partial<SetUp>,
  granted?: Permissions | null,
): Promise<Finding[]> {
  const { interaction } = context;
  if (!isBotPresent(interaction)) return [{ text: NOT_A_MEMBER, isWarning: false }];
  const known = granted ?? (home.channel === interaction.channelId ? interaction.appPermissions : undefined);
  const roles = await Promise.all([
    roleFindings(context, 'ping', home.ping),
    roleFindings(context, 'champion', home.champion),
  ]);
  return [...(home.channel ? channelFindings(home.channel, known) : []), ...roles.flat()];
}

function setUpPost(setUp: SetUpReport, findings: readonly Finding[], headline: string): Post {
  const { channel, ping, champion, quiet, troubles, activity } = setUp;
  const off = (option: string): string => `off. \`${option}:\` turns it on.`;
  const warnings = [
    ...troubles.map(troubleLine),
    ...findings.map(({ text }) => text),
    !channel && (ping || quiet) && 'The ping role and quiet need a home channel. Set one with `channel:`.',
  ];
  const turnOff = (part: keyof SetUp, label: string) =>
    !!setUp[part] && button(label, buttonId('turnOff', { part }));
  return {
    content: lines(
      `**${headline}**`,
      `📬 **Home channel:** ${channel ? `<#${channel}> gets a post each day at ${timestamp(setUp.nextDayAt, 't')}.` : off('channel')}`,
      `🔔 **Ping role:** ${ping ? `<@&${ping}>, which members join from that post.` : off('ping')}`,
      `🏆 **Champion role:** ${champion ? `<@&${champion}>, for last week’s leader by points.` : off('champion')}`,
      `🤫 **Quiet:** ${quiet ? 'on. Outside the home channel, my answers are private.' : off('quiet')}`,
      `📈 **Last two weeks:** ${plural(activity.players, 'player')}, ${plural(activity.games, 'game')}.`,
      ...warnings.map((warning) => warning && `⚠️ ${warning}`),
    ),
    rows: [
      ...buttonRows(troubles.length > 0 && button('Try again', buttonId('retrySetUp', {}), 'main')),
      ...buttonRows(
        turnOff('channel', 'Turn off posts'),
        turnOff('ping', 'Turn off ping'),
        turnOff('champion', 'Turn off champion'),
        turnOff('quiet', 'Turn off quiet'),
      ),
    ],
    private: true,
  };
}

async function report(
  context: InteractionContext,
  headline: string,
  granted?: Permissions | null,
): Promise<Post> {
  const { player } = context;
  const setUp = player.setUp();
  // This page tells them.
  await player.takeNewTroubles();
  return setUpPost(setUp, await findingsFor(context, setUp, granted), headline);
}

export async function setUp(
  context: InteractionContext,
  change: Partial<SetUp>,
  granted?: Permissions | null,
): Promise<void> {
  const { player, answer } = context;
  if (Object.keys(change).length === 0) return answer.post(await report(context, 'Scorpion in this server'));
  player.checkSetUp(change);
  const faults = (await findingsFor(context, change, granted)).filter(({ isWarning }) => !isWarning);
  if (faults.length > 0)
    return answer.post(note(lines('**Nothing has changed.**', ...faults.map(({ text }) => `⚠️ ${text}`))));
  await player.changeSetUp(change);
  return answer.post(await report(context, 'Saved.', granted));
}

export const setUpControls = {
  async turnOff(context, { part }) {
    await context.player.changeSetUp({ [part]: part === 'quiet' ? false : null });
    return context.answer.update(await report(context, 'Saved.'));
  },

  async retrySetUp(context) {
    await context.player.retrySetUp();
    return context.answer.update(
      await report(context, 'Trying again. If it fails, your next command will say so.'),
    );
  },
} satisfies Partial<Handlers>;
