import { channelMention, PermissionFlagsBits, type PermissionsBitField, roleMention } from 'discord.js';
import type { SetUp, SetUpReport } from '../../play/index.ts';
import { type Words, wordsFor } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, buttonRows, note, type Post } from '../message/post.ts';
import { lines, timestamp } from '../message/text.ts';
import type { RoleFault } from '../transport/channels.ts';
import { isMember } from './tracking.ts';
import { troubleLine } from './troubles.ts';

type Permissions = Readonly<PermissionsBitField>;

/** A warning is worth hearing, but the part works after a fashion. */
interface Finding {
  readonly text: string;
  readonly isWarning: boolean;
}

const { ViewChannel, SendMessages, AttachFiles, ReadMessageHistory } = PermissionFlagsBits;

function channelFindings({ setUp: said }: Words, id: string, granted?: Permissions | null): Finding[] {
  if (!granted) return [];
  const channel = channelMention(id);
  const missing = (['view', 'send'] as const).filter(
    (need) => !granted.has(need === 'view' ? ViewChannel : SendMessages),
  );
  if (missing.length > 0) return [{ text: said.cannotPost({ channel, missing }), isWarning: false }];
  return [
    !granted.has(AttachFiles) && said.noFiles,
    !granted.has(ReadMessageHistory) && said.noHistory,
  ].flatMap((wish) => (wish ? { text: wish({ channel }), isWarning: true } : []));
}

async function roleFindings(
  { words: { setUp: said }, channels, interaction }: InteractionContext,
  part: 'ping' | 'champion',
  id?: string | null,
): Promise<Finding[]> {
  if (!id || !interaction.guildId) return [];
  const check = await channels.checkRole(interaction.guildId, id);
  if (!check.ok)
    return [
      {
        text: check.trouble === 'no-access' ? said.notAMember : said.roleUnchecked({ part }),
        isWarning: false,
      },
    ];
  const isFatal = (fault: RoleFault): boolean => fault !== 'unmentionable';
  const fault = check.value.find(isFatal) ?? (part === 'ping' ? check.value[0] : undefined);
  const role = id === interaction.guildId ? '@everyone' : roleMention(id);
  return fault ? [{ text: said.roleFaults[fault]({ part, role }), isWarning: !isFatal(fault) }] : [];
}

/** `granted` is what the bot may do in the home channel, where Discord has said. */
async function findingsFor(
  context: InteractionContext,
  setUp: Partial<SetUp>,
  granted?: Permissions | null,
): Promise<Finding[]> {
  const { words, interaction } = context;
  // Discord gives the bot's permissions in a channel only if it is a member.
  if (!granted && !(await isMember(context))) return [{ text: words.setUp.notAMember, isWarning: false }];
  const known = granted ?? (setUp.channel === interaction.channelId ? interaction.appPermissions : undefined);
  const roles = await Promise.all([
    roleFindings(context, 'ping', setUp.ping),
    roleFindings(context, 'champion', setUp.champion),
  ]);
  return [...(setUp.channel ? channelFindings(words, setUp.channel, known) : []), ...roles.flat()];
}

type Headline = keyof Words['setUp']['headlines'];

function setUpPost(
  { words, interaction }: InteractionContext,
  setUp: SetUpReport,
  findings: readonly Finding[],
  headline: Headline,
): Post {
  const said = words.setUp;
  const { channel, ping, champion, quiet, troubles, activity } = setUp;
  const warnings = [
    ...troubles.map((trouble) => troubleLine(words, trouble)),
    ...findings.map(({ text }) => text),
    !channel && (ping || quiet || setUp.hour > 0) && said.needsChannel,
  ];
  const switches = (['channel', 'ping', 'champion', 'quiet'] as const).map(
    (part) => !!setUp[part] && button(said.turnOff[part], buttonId('turnOff', { part })),
  );
  return {
    content: lines(
      `**${said.headlines[headline]}**`,
      said.channel({
        channel: channel ? channelMention(channel) : undefined,
        when: timestamp(setUp.nextPostAt, 't'),
      }),
      said.ping({ role: ping ? roleMention(ping) : undefined }),
      said.champion({ role: champion ? roleMention(champion) : undefined }),
      said.quiet({ on: quiet }),
      said.language({
        language: wordsFor(setUp.language ?? interaction.guildLocale).language.name,
        isChosen: setUp.language !== null,
      }),
      said.activity(activity),
      ...warnings.map((warning) => warning && `⚠️ ${warning}`),
    ),
    rows: [
      ...buttonRows(troubles.length > 0 && button(said.retry, buttonId('retrySetUp', {}), 'main')),
      ...buttonRows(...switches),
    ],
    private: true,
  };
}

async function report(
  context: InteractionContext,
  headline: Headline,
  granted?: Permissions | null,
): Promise<Post> {
  const { player } = context;
  const setUp = player.setUpReport();
  // This page lists the troubles, so no separate note need follow.
  await player.takeNewTroubles();
  return setUpPost(context, setUp, await findingsFor(context, setUp, granted), headline);
}

export async function showSetUp(
  context: InteractionContext,
  change: Partial<SetUp>,
  granted?: Permissions | null,
): Promise<void> {
  const { words, player, answer } = context;
  if (Object.keys(change).length === 0) return answer.post(await report(context, 'report'));
  player.checkSetUp(change);
  // The language is for challenges and shared boards too, which work where the bot is no member.
  const needsBot = Object.keys(change).some((part) => part !== 'language');
  const faults = (needsBot ? await findingsFor(context, change, granted) : []).filter(
    ({ isWarning }) => !isWarning,
  );
  if (faults.length > 0)
    return answer.post(
      note(lines(`**${words.common.nothingChanged}**`, ...faults.map(({ text }) => `⚠️ ${text}`))),
    );
  await player.changeSetUp(change);
  return answer.post(await report(context, 'saved', granted));
}

export const setUpControls = {
  async turnOff(context, { part }) {
    await context.player.changeSetUp({ [part]: part === 'quiet' ? false : null });
    return context.answer.update(await report(context, 'saved'));
  },

  async retrySetUp(context) {
    await context.player.retrySetUp();
    return context.answer.update(await report(context, 'retrying'));
  },
} satisfies Partial<Handlers>;
