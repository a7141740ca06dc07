// A post as the body of a request.
import { randomUUID } from 'node:crypto';
import { MessageFlags, type RESTPostAPIInteractionFollowupJSONBody, type RequestData } from 'discord.js';
import { altTextOf, textOf } from './picture.ts';
import type { Post } from './post.ts';

const FILE_NAME = 'board.png';

/** A picture with no PNG is told in words. */
export function bodyOf({ content = '', embed, picture, rows = [], ping }: Post, png?: Buffer): Message {
  const fallback = picture && !png ? `\n${textOf(picture)}\n-# No picture: I may not attach files here.` : '';
  return {
    content: content + fallback,
    embeds: embed ? [embed] : [],
    components: [...rows],
    allowed_mentions: { parse: [], users: ping ? [ping] : [] },
    // The list to end up with: left out, an edit would put the new image beside the old one.
    attachments: picture && png ? [{ id: '0', filename: FILE_NAME, description: altTextOf(picture) }] : [],
  };
}

export type Message = RESTPostAPIInteractionFollowupJSONBody;

/** Only a new message can be given an audience. */
export const audience = (isPrivate?: boolean): Message =>
  isPrivate ? { flags: MessageFlags.Ephemeral } : {};

/** An upload goes as one buffer: the library's own streams of blobs cost more than the rest of the request. */
export function requestOf(json: object, png?: Buffer): RequestData {
  if (!png) return { body: json, auth: false };
  const boundary = randomUUID();
  const part = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const head =
    `${part('name="payload_json"', 'application/json')}${JSON.stringify(json)}\r\n` +
    part(`name="files[0]"; filename="${FILE_NAME}"`, 'image/png');
  return {
    body: Buffer.concat([Buffer.from(head), png, Buffer.from(`\r\n--${boundary}--\r\n`)]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
    auth: false,
  };
}
