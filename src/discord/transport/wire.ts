// A post as the body of a request.

import { randomUUID } from 'node:crypto';
import {
  type APIEmbed,
  type APIMessage,
  MessageFlags,
  type RESTPostAPIInteractionFollowupJSONBody,
  type RequestData,
} from 'discord.js';
import type { Parts } from './fallback.ts';
import type { Post, Upload } from './post.ts';

const MAX_CONTENT = 2000;
const MAX_ALT_TEXT = 1024;

/** A picture or an embed that is not among the parts is told in words. The attachment is the upload, or one to keep. */
export function bodyOf(post: Post, parts: Parts, attachment = '0'): Message {
  const { content, embed, picture, rows = [], ping, pingRole } = post;
  const board = picture && !parts.picture ? picture.standIn() : undefined;
  return {
    content: fit([content, board, embed && !parts.embed ? embedText(embed) : undefined]),
    embeds: embed && parts.embed ? [embed] : [],
    components: [...rows],
    allowed_mentions: { parse: [], users: [ping ?? []].flat(), roles: pingRole ? [pingRole] : [] },
    // The list to end up with: left out, an edit would put the new image beside the old one.
    attachments:
      picture && parts.picture
        ? [{ id: attachment, description: picture.altText().slice(0, MAX_ALT_TEXT) }]
        : [],
  };
}

export function embedText({ author, title, description, fields = [], footer }: APIEmbed): string {
  const sections = fields.map(({ name, value }) => `**${name}**\n${value}`);
  const lines = [
    author?.name,
    title && `### ${title}`,
    description,
    ...sections,
    footer && `-# ${footer.text}`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Joins the texts. What does not fit is cut from the end, at a line break if one is near. */
function fit(texts: (string | undefined)[]): string {
  const whole = texts.filter(Boolean).join('\n');
  if (whole.length <= MAX_CONTENT) return whole;
  const kept = whole.slice(0, MAX_CONTENT - 2);
  return `${kept.replace(/\n.{0,300}$|[\ud800-\udbff]$/, '')}\n…`;
}

export type Message = RESTPostAPIInteractionFollowupJSONBody;

export const hasFlag = ({ flags }: APIMessage, flag: MessageFlags): boolean => !!((flags ?? 0) & flag);

/** Only a new message can be given an audience. */
export const audience = (isPrivate?: boolean): Message =>
  isPrivate ? { flags: MessageFlags.Ephemeral } : {};

/** An upload goes as one buffer. The library would send a Blob, and Node 24.16 then never frees the picture. */
export function requestOf(json: object, file?: Upload): RequestData {
  if (!file) return { body: json };
  const boundary = randomUUID();
  const part = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const head =
    `${part('name="payload_json"', 'application/json')}${JSON.stringify(json)}\r\n` +
    part(`name="files[0]"; filename="${file.name}"`, `image/${file.name.slice(-3)}`);
  return {
    body: Buffer.concat([Buffer.from(head), file.data, Buffer.from(`\r\n--${boundary}--\r\n`)]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
  };
}
