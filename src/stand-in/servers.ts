import { ApiError } from './api-error.ts';
import { type Actor, APP, PERMISSION, snowflake } from './model.ts';

export interface Channel {
  id: string;
  name: string;
  /** Discord's number for its kind: 0 is a text channel. */
  type: number;
  /** The bot's permissions here, where they differ from those that it has in the server. */
  botPermissions?: bigint;
  /** A new message reopens an archived thread, but not a locked one. */
  state?: 'open' | 'archived' | 'locked';
}

export const isThread = ({ type }: Channel): boolean => type >= 10 && type <= 12;

export interface Role {
  id: string;
  name: string;
  permissions: bigint;
  /** 1 by default. The bot's own role is at 10. */
  position: number;
  managed: boolean;
  mentionable: boolean;
}

/** A channel, role or member exists as soon as its id is used, and until it is deleted. */
export class Server {
  readonly id: string;
  readonly channels = new Map<string, Channel>();
  readonly roles = new Map<string, Role>();
  /** Its permissions are the bot's in this server. */
  readonly botRole: Role;
  hasBot = true;
  /** The app was added without the `bot` scope: its commands work, and it is not a member. */
  #hasCommandsOnly = false;
  /** Discord lets only a Community server change it. */
  locale = 'en-US';
  /** The server requires two-factor authentication, which the bot's owner lacks. */
  needsTwoFactor = false;
  uploadsLimited = false;
  /** Whether a refused first answer uses its interaction up, which Discord leaves open. */
  refusalsUseUp = false;
  readonly #gone = new Set<string>();
  readonly #rolesHeld = new Map<string, Set<string>>();
  readonly #setUps: Map<string, Server>;

  constructor(id: string, setUps: Map<string, Server>) {
    this.id = id;
    this.#setUps = setUps;
    this.role(id, { name: '@everyone', position: 0, permissions: PERMISSION.member, mentionable: false });
    const own = { name: APP.name, position: 10, permissions: PERMISSION.invited, managed: true };
    this.botRole = this.role(snowflake(), own);
    this.setHolder(APP.id, this.botRole.id, true);
  }

  get hasApp(): boolean {
    return this.hasBot || this.#hasCommandsOnly;
  }

  installWithoutBot(): void {
    this.hasBot = false;
    this.#hasCommandsOnly = true;
  }

  /** Finds or makes a channel, and applies any changes. */
  channel(id: string, changes?: Partial<Channel>): Channel {
    const channel = this.channels.get(id) ?? { id, name: `channel-${id}`, type: 0 };
    if (this.has(id)) this.channels.set(id, channel);
    this.#setUps.set(id, this);
    return Object.assign(channel, changes);
  }

  /** Finds or makes a role, and applies any changes. */
  role(id: string, changes?: Partial<Role>): Role {
    const plain = { id, name: `role-${id}`, permissions: 0n, position: 1, managed: false, mentionable: true };
    const role = this.roles.get(id) ?? plain;
    if (this.has(id)) this.roles.set(id, role);
    return Object.assign(role, changes);
  }

  /** Whether that channel, role or member is still here. */
  has(id: string): boolean {
    return !this.#gone.has(id);
  }

  deleteChannel(id: string): void {
    this.#gone.add(this.channel(id).id);
    this.channels.delete(id);
  }

  deleteRole(id: string): void {
    this.#gone.add(id);
    this.roles.delete(id);
    for (const held of this.#rolesHeld.values()) held.delete(id);
  }

  leave(userId: string): void {
    this.#gone.add(userId);
    this.#rolesHeld.delete(userId);
  }

  rolesOf(userId: string): string[] {
    return [...(this.#rolesHeld.get(userId) ?? [])];
  }

  holders(roleId: string): string[] {
    return [...this.#rolesHeld].filter(([, held]) => held.has(roleId)).map(([userId]) => userId);
  }

  setHolder(userId: string, roleId: string, holds: boolean): void {
    const held = this.#rolesHeld.get(userId) ?? new Set();
    if (holds) held.add(this.role(roleId).id);
    else held.delete(roleId);
    this.#rolesHeld.set(userId, held);
  }

  botPermissionsIn(channelId: string): bigint {
    return this.channel(channelId).botPermissions ?? this.botRole.permissions;
  }
}

/** A person, with what their server says of them and of the bot. */
export interface Sender extends Actor {
  server?: Server;
  appPermissions: bigint;
}

export class Servers {
  readonly #servers = new Map<string, Server>();
  /** The server of each channel. */
  readonly #setUps = new Map<string, Server>();

  get(id: string): Server {
    const server = this.#servers.get(id) ?? new Server(id, this.#setUps);
    this.#servers.set(id, server);
    return server;
  }

  /** The ids of those that the bot is in. */
  joined(): string[] {
    return [...this.#servers.values()].filter(({ hasBot }) => hasBot).map(({ id }) => id);
  }

  /** The server that the bot asks about. */
  visit(id: string): Server {
    const server = this.get(id);
    if (!server.hasBot) throw new ApiError('unknownGuild');
    return server;
  }

  /** A channel that nobody has placed yet is in a server of its own. */
  homeOf(channelId: string): Server {
    return this.#setUps.get(channelId) ?? new Server(channelId, new Map());
  }

  place(actor: Actor): Sender {
    if (!actor.guildId) return { ...actor, appPermissions: PERMISSION.invited };
    const server = this.get(actor.guildId);
    const granted = server.botPermissionsIn(actor.channelId);
    const userInstall = actor.userInstall || !server.hasApp;
    return { ...actor, server, userInstall, appPermissions: actor.appPermissions ?? granted };
  }
}
