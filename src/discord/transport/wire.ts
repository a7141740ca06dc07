// This file turns a post into the body of a request.

import { randomUUID } from 'node:crypto';
import {
  type APIMessage,
  MessageFlags,
  type RESTPostAPIInteractionFollowupJSONBody,
  type RequestData,
} from 'discord.js';
import type { Post, Upload } from './post.ts';

const MAX_CONTENT = 2000;
const MAX_ALT_TEXT = 1024;

/** A request's body names the file that is uploaded with it by this id. */
export const UPLOADED = '0';

/**
 * `attachment` is the id of the picture: `UPLOADED`, or one that the message already has. Without it, the
 * picture's stand-in is added to the text.
 */
export function bodyOf({ content, picture, rows = [], ping, pingRole }: Post, attachment?: string): Message {
  return {
    content: fit([content, attachment ? undefined : picture?.standIn()]),
    // The bot posts no embeds. A tapped message from an earlier release may have one, which an edit keeps
    // unless it says this.
    embeds: [],
    components: [...rows],
    allowed_mentions: { parse: [], users: [ping ?? []].flat(), roles: pingRole ? [pingRole] : [] },
    // This lists every file that the message should end up with. Without it, an edit would put the new
    // picture beside the old one.
    attachments:
      picture && attachment
        ? [{ id: attachment, description: picture.altText().slice(0, MAX_ALT_TEXT) }]
        : [],
  };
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

/**
 * Gives the flag that makes a message private. Discord takes it only on a new message, and not in an edit.
 */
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
