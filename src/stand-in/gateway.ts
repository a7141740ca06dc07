import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type VerifyClientCallbackAsync, type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { isLocal } from './loopback.ts';
import { APP } from './model.ts';
import { userPayload } from './payloads.ts';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 };
const CLOSE = { undecodable: 4002, badToken: 4004, badShard: 4010, privilegedIntents: 4014 };
const ENDS_SESSION = [1000, 1001, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014];
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const MAX_REPLAY = 1000;

const packet = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: number;
  sequence: number;
  /** The latest dispatches, for a resume to replay. */
  sent: string[];
  socket?: WebSocket;
}

export interface GatewayOptions {
  url: string;
  shards: number;
  accepts(token: string): boolean;
  /** The ids of the servers that the bot is in. */
  servers(): string[];
  changed(): void;
}

/** The WebSocket side: a session for each login, which outlives its socket. */
export class Gateway {
  identifies = 0;
  /** How many more connections are to be refused. */
  #refusals = 0;
  readonly #sessions = new Set<Session>();
  readonly #sockets: WebSocketServer;
  readonly #options: GatewayOptions;

  constructor(server: Server, options: GatewayOptions) {
    this.#options = options;
    const verifyClient: VerifyClientCallbackAsync = ({ req }, done) => {
      if (this.#refusals-- > 0) done(false, 503);
      else done(isLocal(req));
    };
    this.#sockets = new WebSocketServer({ server, verifyClient, maxPayload: 4096 });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
  }

  get connected(): boolean {
    const open = [...this.#sessions].filter(({ socket }) => socket);
    return new Set(open.map(({ shard }) => shard)).size === this.#options.shards;
  }

  /** With no session on the server's shard the interaction is lost, and with two, both get it. */
  deliver(guildId: string | undefined, interaction: object): void {
    const shard = this.#shardOf(guildId);
    for (const session of this.#sessions) {
      if (session.shard === shard) dispatch(session, 'INTERACTION_CREATE', interaction);
    }
  }

  /** Without a code, the connections break as they do when the network fails. */
  drop(code?: number, refusals = 0): void {
    this.#refusals = refusals;
    for (const socket of this.#sockets.clients) {
      this.#detach(socket, code);
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  #shardOf(guildId = '0'): number {
    return Number((BigInt(guildId) >> 22n) % BigInt(this.#options.shards));
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#detach(socket, code));
    socket.on('message', (bytes) => {
      try {
        const { op, d } = packet.parse(JSON.parse(String(bytes)));
        if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.ack }));
        if (op === OP.identify) this.#identify(socket, identify.parse(d));
        if (op === OP.resume) this.#resume(socket, resume.parse(d));
      } catch {
        socket.close(CLOSE.undecodable);
      }
      this.#options.changed();
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #identify(socket: WebSocket, { token, intents, shard }: z.infer<typeof identify>): void {
    const { accepts, shards, url } = this.#options;
    if (!accepts(token)) socket.close(CLOSE.badToken);
    else if (shard[1] !== shards || shard[0] >= shards) socket.close(CLOSE.badShard);
    else if (intents & PRIVILEGED_INTENTS) socket.close(CLOSE.privilegedIntents);
    else {
      const session = { id: randomUUID(), shard: shard[0], sequence: 0, sent: [], socket };
      this.identifies++;
      for (const old of this.#sessions) if (old.shard === shard[0] && !old.socket) this.#sessions.delete(old);
      this.#sessions.add(session);
      dispatch(session, 'READY', {
        v: 10,
        user: userPayload(APP),
        application: { id: APP.id, flags: 0 },
        guilds: this.#options
          .servers()
          .filter((id) => this.#shardOf(id) === shard[0])
          .map((id) => ({ id, unavailable: true })),
        shard,
        session_id: session.id,
        resume_gateway_url: url,
      });
    }
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    const missed = (session?.sequence ?? 0) - seq;
    if (!this.#options.accepts(token)) socket.close(CLOSE.badToken);
    else if (!session || missed < 0 || missed > session.sent.length) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    } else {
      session.socket = socket;
      for (const event of session.sent.slice(session.sent.length - missed)) socket.send(event);
      dispatch(session, 'RESUMED', {});
    }
  }

  #detach(socket: WebSocket, code?: number): void {
    for (const session of this.#sessions) {
      if (session.socket !== socket) continue;
      session.socket = undefined;
      if (code && ENDS_SESSION.includes(code)) this.#sessions.delete(session);
    }
    this.#options.changed();
  }
}

function dispatch(session: Session, name: string, data: object): void {
  const event = JSON.stringify({ op: OP.dispatch, t: name, s: ++session.sequence, d: data });
  if (session.sent.push(event) > MAX_REPLAY) session.sent.shift();
  session.socket?.send(event);
}
