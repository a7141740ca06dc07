import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';

const AVATAR = /^\/(?:guilds\/\d+\/users\/\d+\/avatars|avatars\/\d+)\/(\w+)\.png(?:\?size=(\d+))?$/;
const MAX_LOGGED = 1000;

/** What to serve for a hash in place of a drawn face. */
export interface Served {
  status?: number;
  headers?: Record<string, string>;
  data?: Buffer;
  delayMs?: number;
}

/** Draws a cartoon face, whose colours follow from the hash. */
export function drawFace(avatar: string, size: number): Buffer {
  const hue = hash('sha1', avatar, 'buffer').readUInt16BE() % 360;
  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  context.scale(size / 100, size / 100);
  const disc = (x: number, y: number, radius: number, colour: string, turn = 2): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, turn * Math.PI);
    context.fill();
  };
  const [fur, dark] = [`hsl(${hue + 160}, 70%, 78%)`, '#222233'];
  disc(50, 50, 75, `hsl(${hue}, 60%, 45%)`);
  for (const x of [28, 72]) disc(x, 30, 12, fur);
  disc(50, 56, 31, fur);
  for (const x of [39, 61]) disc(x, 50, 4, dark);
  disc(50, 62, 10, dark, 1);
  return canvas.toBuffer('image/png');
}

/** Stands in for Discord's CDN, with an avatar for every hash. */
export class Cdn {
  readonly url: string;
  /** These are the latest paths that were asked for. */
  readonly requests: string[] = [];
  readonly #served = new Map<string, Served>();

  constructor(url: string) {
    this.url = url;
  }

  serve(avatar: string, served: Served): void {
    this.#served.set(avatar, served);
  }

  /** Says whether the request is for an avatar, and answers it if so. */
  takes({ url = '' }: IncomingMessage, response: ServerResponse): boolean {
    const [, avatar, size = 128] = AVATAR.exec(url) ?? [];
    if (!avatar) return false;
    if (this.requests.push(url) > MAX_LOGGED) this.requests.shift();
    const { status = 200, headers, data, delayMs = 0 } = this.#served.get(avatar) ?? {};
    void sleep(delayMs, undefined, { ref: false }).then(() =>
      response
        .writeHead(status, { 'content-type': 'image/png', ...headers })
        .end(data ?? drawFace(avatar, Math.min(Math.max(Number(size), 16), 512))),
    );
    return true;
  }
}
