import { ApiError } from './api-error.ts';
import type { MessageBody } from './message-schema.ts';
import { type Attachment, type Message, PERMISSION, snowflake } from './model.ts';
import type { Upload } from './request-body.ts';
import type { Server } from './servers.ts';

/** What the bot sent for one message. */
export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

/** Where a message is written, and on what terms. */
export interface Venue {
  server?: Server;
  appPermissions: bigint;
  /** The kinds of mention that ping when the draft does not say. Users alone by default. */
  pingsByDefault?: ('users' | 'roles' | 'everyone')[];
}

export function blankMessage(channelId: string, createdAt: number): Message {
  const empty = { content: '', components: [], attachments: [], pings: [] };
  return { id: snowflake(createdAt), channelId, ...empty, createdAt, thinking: true, edits: 0 };
}

/** The message that a draft makes of `old`, which is blank for a new one. */
export function compose(old: Message, draft: Draft, venue: Venue): Message {
  const { content, components, allowed_mentions } = draft.body;
  if (draft.uploads.length > 0 && venue.server?.uploadsLimited) throw new ApiError('uploadsLimited');
  if (draft.uploads.length > 0 && !(venue.appPermissions & PERMISSION.attachFiles)) {
    throw new ApiError('missingPermissions', 'Attach Files');
  }
  const message: Message = {
    ...old,
    content: content === undefined ? old.content : (content ?? ''),
    components: components === undefined ? old.components : (components ?? []),
    attachments: attachmentsAfter(old.attachments, draft),
    pings: content === undefined ? old.pings : pingsIn(content ?? '', allowed_mentions, venue),
    thinking: false,
    edits: old.thinking ? 0 : old.edits + 1,
  };
  if (isEmpty(message)) throw new ApiError('emptyMessage');
  if (message.attachments.length > 10) throw new ApiError('invalidBody', 'At most 10 attachments');
  return message;
}

const isEmpty = ({ content, components, attachments }: Message): boolean =>
  content.length + components.length + attachments.length === 0;

/** A list names every file to end up with. Without one, uploads join the old files. */
function attachmentsAfter(old: Attachment[], { body, uploads }: Draft): Attachment[] {
  if (body.attachments === undefined) return [...old, ...uploads.map((upload) => stored(upload))];
  return (body.attachments ?? []).map(({ id, filename, description }) => {
    const upload = uploads.find((each) => each.id === id);
    if (upload) return stored({ ...upload, filename: filename ?? upload.filename }, description ?? undefined);
    const kept = old.find((each) => each.id === id);
    if (!kept) throw new ApiError('invalidBody', `Attachment ${id} is neither uploaded nor on the message`);
    return kept;
  });
}

function stored({ filename, data }: Upload, description?: string): Attachment {
  return { id: snowflake(), filename: filename.replace(/[^\w.-]/g, '_'), description, data };
}

function pingsIn(content: string, allowed: MessageBody['allowed_mentions'], venue: Venue): string[] {
  const { server, appPermissions, pingsByDefault = ['users'] } = venue;
  const { parse = [], users = [], roles = [] } = allowed ?? { parse: pingsByDefault };
  const pingsAnyone = !!(appPermissions & PERMISSION.mentionEveryone);
  const pings = new Set<string>();
  for (const [, role, id] of content.matchAll(/<@(?:(&)|!)?(\d+)>|@everyone|@here/g)) {
    if (!id) {
      if (parse.includes('everyone') && pingsAnyone) pings.add('everyone');
    } else if (role) {
      const canPing = server?.has(id) && (pingsAnyone || server.role(id).mentionable);
      if (canPing && (parse.includes('roles') || roles.includes(id))) pings.add(id);
    } else if (parse.includes('users') || users.includes(id)) pings.add(id);
  }
  return [...pings];
}
