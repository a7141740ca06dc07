import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { ApiError } from '../stand-in/api-error.ts';
import { InvalidInput } from '../stand-in/invocation.ts';
import { isLocal, listen, sendJson, shutDown } from '../stand-in/loopback.ts';
import { readBody } from '../stand-in/request-body.ts';
import { type StandIn, startStandIn } from '../stand-in/stand-in.ts';
import type { Clock } from '../support/clock.ts';
import { Chat } from './chat.ts';
import { furnish, playerOf, SERVERS } from './community.ts';
import { startSignal } from './signal.ts';
import { type Example, pageView } from './view.ts';

const PAGE = new URL('page/', import.meta.url);

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
};

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

export interface PlaygroundOptions {
  /** A free port is taken if this one is busy, or is 0. */
  port: number;
  /** Offered to a first-time visitor as one click. Its first word names the bot. */
  firstCommand: string;
  /** Offered beside the chat, to those who can run them. */
  examples?: readonly Example[];
  /** The bot's clock. The stand-in and the page's times follow it. */
  clock?: Clock;
  /** Moves that clock into the next day. With it, the page has a control for that. */
  skipDay?: () => Promise<void>;
  /** The page needs no wait for a deferred answer, since it shows each message as it comes. A script that taps does. */
  deferralWaitMs?: number;
}

export interface Playground {
  /** The page. */
  url: string;
  /** Where the bot logs in, and with what. */
  apiUrl: string;
  cdnUrl: string;
  token: string;
  readonly discord: StandIn;
  close(): Promise<void>;
}

/** Starts a stand-in Discord, and a web page to chat in it. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { port, firstCommand, examples = [], clock = Date.now, skipDay, deferralWaitMs = 0 } = options;
  const files = (await readdir(PAGE)).filter((name) => extname(name) in PAGE_TYPES);
  const token = randomUUID();
  const discord = await startStandIn({ token, clock, deferralWaitMs, servers: SERVERS });
  furnish(discord);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    const chat = new Chat(discord, playerOf(searchParams));
    const route = `${request.method} ${pathname}`;
    const file = files.find((name) => (route === 'GET /' ? name === 'index.html' : route === `GET /${name}`));
    const attachment = route === 'GET /attachment' && chat.attachment(searchParams.get('id'));

    if (file) {
      const bytes = await readFile(new URL(file, PAGE));
      response.writeHead(200, { 'content-type': PAGE_TYPES[extname(file)] }).end(bytes);
    } else if (attachment) {
      // Browsers know an image by its bytes, and under this type nothing else can run.
      response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(attachment.data);
    } else if (route === 'GET /view') {
      const around = { firstCommand, examples, now: clock(), canSkipDay: Boolean(skipDay) };
      sendJson(response, 200, pageView(chat.view(), around));
    } else if (route === 'POST /skip-day' && skipDay) {
      await skipDay();
      signal.send();
      sendJson(response, 200, {});
    } else if (route === 'POST /act') {
      const { failed } = await chat.act((await readBody(request)).json);
      sendJson(response, 200, { failed });
    } else sendJson(response, 404, { error: 'Not found.' });
  }

  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    if (!isLocal(request))
      return sendJson(response, 403, { error: 'The playground is for its own page only.' });
    answer(request, response).catch((error: Error) => {
      const refused = error instanceof InvalidInput || error instanceof ApiError;
      sendJson(response, refused ? 400 : 500, { error: error.message });
    });
  });
  const signal = startSignal(server);
  discord.watch(signal.send);
  const host = await listen(server, port).catch(() => listen(server, 0));

  return {
    url: `http://${host}`,
    apiUrl: discord.apiUrl,
    cdnUrl: discord.cdn.url,
    token,
    discord,
    async close() {
      signal.close();
      await Promise.all([shutDown(server), discord.close()]);
    },
  };
}
