// These checks ask Discord whether a set-up would work. The command's options and the panel's controls both
// use them.

import { channelMention, PermissionFlagsBits, type PermissionsBitField, roleMention } from 'discord.js';
import type { SetUp } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { InteractionContext } from '../context.ts';
import { isMember } from './tracking.ts';

export type Permissions = Readonly<PermissionsBitField>;
type RolePart = 'ping' | 'champion';

export interface SetUpFinding {
  readonly text: string;
  /**
   * The choice is accepted with a warning, since it still works in part. A post can go without its picture,
   * for example.
   */
  readonly isWarning?: boolean;
  /** The role that was chosen for this part has been deleted from the server. */
  readonly deleted?: RolePart;
}

const { ViewChannel, SendMessages, AttachFiles, ReadMessageHistory } = PermissionFlagsBits;

function channelFindings({ setUp: said }: Words, id: string, granted?: Permissions): SetUpFinding[] {
  if (!granted) return [];
  const channel = channelMention(id);
  const missing = (['view', 'send'] as const).filter(
    (need) => !granted.has(need === 'view' ? ViewChannel : SendMessages),
  );
  if (missing.length > 0) return [{ text: said.cannotPost({ channel, missing }) }];
  return [
    !granted.has(AttachFiles) && said.noFiles,
    !granted.has(ReadMessageHistory) && said.noHistory,
  ].flatMap((wish) => (wish ? { text: wish({ channel }), isWarning: true } : []));
}

async function roleFindings(
  { words: { setUp: said }, channels, interaction }: InteractionContext,
  part: RolePart,
  id?: string | null,
): Promise<SetUpFinding[]> {
  if (!id || !interaction.guildId) return [];
  const check = await channels.checkRole(interaction.guildId, id);
  if (!check.ok)
    return [{ text: check.trouble === 'no-access' ? said.notAMember : said.roleUnchecked({ part }) }];
  // Nothing mentions the champion role, so only the ping role has to be mentionable.
  const fault = check.value.find((each) => each !== 'unmentionable' || part === 'ping');
  if (!fault) return [];
  const role = id === interaction.guildId ? '@everyone' : roleMention(id);
  return [
    {
      text: said.roleFaults[fault]({ part, role }),
      isWarning: fault === 'unmentionable',
      deleted: fault === 'gone' ? part : undefined,
    },
  ];
}

/**
 * Lists what is wrong with a set-up. `granted` is the bot's permissions in the home channel, which Discord
 * sends when an admin has just chosen that channel.
 */
export async function findingsFor(
  context: InteractionContext,
  setUp: Partial<SetUp>,
  granted?: Permissions,
): Promise<SetUpFinding[]> {
  const { words, interaction } = context;
  // If Discord sent the bot's permissions in a channel, the bot is a member, and there is no need to ask.
  if (!granted && !(await isMember(context))) return [{ text: words.setUp.notAMember }];
  const known = granted ?? (setUp.channel === interaction.channelId ? interaction.appPermissions : undefined);
  const roles = await Promise.all([
    roleFindings(context, 'ping', setUp.ping),
    roleFindings(context, 'champion', setUp.champion),
  ]);
  return [...(setUp.channel ? channelFindings(words, setUp.channel, known) : []), ...roles.flat()];
}
