import type { ActionRow } from './message-schema.ts';

export interface User {
  id: string;
  /** The display name. */
  name: string;
  username?: string;
  /** The hash of their avatar. */
  avatar?: string;
  bot?: boolean;
}

/** A person, and where they are. */
export interface Actor {
  user: User;
  /** Absent in a DM. */
  guildId?: string;
  channelId: string;
  /** The hash of an avatar that they have for this server alone. */
  serverAvatar?: string;
  /** An ordinary member's by default. */
  permissions?: bigint;
  /** By default, what the bot may do in that channel of that server. */
  appPermissions?: bigint;
  /** What `app_permissions` says, where that is not what Discord enforces. */
  reportedPermissions?: bigint;
  /** The app is on this person's account, not in the server. */
  userInstall?: boolean;
  /** How old this person's interactions already are when they reach the bot. */
  lagMs?: number;
  /** The language of this person's client: `en-US` by default. */
  locale?: string;
}

/** What can be chosen from a picker, or given as an option. */
export type Pickable = User | { channel: string } | { role: string };
/** The value of a menu's option, or what is chosen from a picker. Null clears the menu. */
export type Choice = string | Pickable | null;

export type OptionValue = string | number | boolean | Pickable;
export type OptionValues = Record<string, OptionValue>;

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  data: Buffer;
}

/** A snapshot of one of the bot's messages: an edit makes a new object. */
export interface Message {
  id: string;
  channelId: string;
  content: string;
  components: ActionRow[];
  attachments: Attachment[];
  /** The one user who sees it, if it is ephemeral. */
  visibleTo?: string;
  /** The ids of the users and roles that it pings, and `everyone` if it pings them all. */
  pings: string[];
  /**
   * Whose interaction it answers, and their command if it was one. A post of the bot's own has none.
   * Whoever sees a command's first answer can open it and read the options.
   */
  cause?: { user: User; command?: string; options?: OptionValues };
  createdAt: number;
  editedAt?: number;
  /** A deferred reply that the bot has yet to fill in. */
  thinking: boolean;
  edits: number;
}

export interface Outcome {
  /** No acknowledgement came in time. */
  failed: boolean;
  /** The acknowledgement's type. */
  callback?: number;
  /** What the answer created or edited. */
  message?: Message;
}

export const APP: User = { id: '1000000000000000001', name: 'Bot', bot: true };

export const EPHEMERAL = 1 << 6;

const BITS = {
  administrator: 1n << 3n,
  manageServer: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  attachFiles: 1n << 15n,
  readHistory: 1n << 16n,
  mentionEveryone: 1n << 17n,
  manageRoles: 1n << 28n,
  useCommands: 1n << 31n,
  sendInThreads: 1n << 38n,
  useExternalApps: 1n << 50n,
};
const member =
  BITS.viewChannel |
  BITS.sendMessages |
  BITS.sendInThreads |
  BITS.readHistory |
  BITS.useCommands |
  BITS.useExternalApps;

export const PERMISSION = {
  ...BITS,
  /** What an ordinary member has. */
  member,
  /** What the bot has by default. */
  invited: member | BITS.attachFiles | BITS.manageRoles,
};

const DISCORD_EPOCH = 1_420_070_400_000;
let serial = 0;

export function snowflake(time = Date.now()): string {
  serial = (serial + 1) % 2 ** 22;
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(serial));
}
