import { ApiError } from './api-error.ts';
import type { MessageBody } from './message-schema.ts';
import { type Actor, type Attachment, appPermissions, type Message, PERMISSION, snowflake } from './model.ts';
import type { Upload } from './request-body.ts';

/** What the bot sent for one message. */
export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

/** The message that a draft makes of `old`, which is blank for a new one. */
export function compose(old: Message, draft: Draft, actor: Actor): Message {
  const { content, embeds, components, allowed_mentions } = draft.body;
  const granted = appPermissions(actor);
  if (draft.uploads.length > 0 && !(granted & PERMISSION.attachFiles)) {
    throw new ApiError('missingPermissions', 'Attach Files');
  }
  if (embeds?.length && !(granted & PERMISSION.embedLinks)) {
    throw new ApiError('missingPermissions', 'Embed Links');
  }
  const message: Message = {
    ...old,
    content: content === undefined ? old.content : (content ?? ''),
    embeds: embeds === undefined ? old.embeds : (embeds ?? []),
    components: components === undefined ? old.components : (components ?? []),
    attachments: attachmentsAfter(old.attachments, draft),
    pings: content === undefined ? old.pings : pingsIn(content ?? '', allowed_mentions),
    thinking: false,
    edits: old.thinking ? 0 : old.edits + 1,
  };
  if (isEmpty(message)) throw new ApiError('emptyMessage');
  if (message.attachments.length > 10) throw new ApiError('invalidBody', 'At most 10 attachments');
  return message;
}

const isEmpty = ({ content, embeds, components, attachments }: Message): boolean =>
  content.length + embeds.length + components.length + attachments.length === 0;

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

/** Unless it says otherwise, an answer to an interaction pings users only. */
function pingsIn(content: string, allowed: MessageBody['allowed_mentions']): string[] {
  const { parse = [], users = [], roles = [] } = allowed ?? { parse: ['users'] };
  const pings = new Set<string>();
  for (const [, role, id] of content.matchAll(/<@(?:(&)|!)?(\d+)>|@everyone|@here/g)) {
    const kind = id ? (role ? 'roles' : 'users') : 'everyone';
    if (parse.includes(kind) || (id && (role ? roles : users).includes(id))) pings.add(id ?? 'everyone');
  }
  return [...pings];
}
