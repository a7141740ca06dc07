import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Clock } from '../support/clock.ts';
import { ApiError } from './api-error.ts';
import { type Fault, Faults, sendFault } from './faults.ts';
import { GlobalLimit } from './global-limit.ts';
import { isLocal, sendJson } from './loopback.ts';
import { readBody } from './request-body.ts';
import { INTERACTION_ROUTES, type Route, type RouteName } from './route.ts';

const MAX_REFUSALS = 1000;

export interface RefusedRequest {
  route: string;
  code: number;
  reason: string;
}

/** The HTTP side: finds the route, checks the token, injects faults and keeps the tally. */
export class Rest {
  readonly refusals: RefusedRequest[] = [];
  readonly requests: Record<RouteName, number>;
  readonly globalLimit = new GlobalLimit();
  readonly faults = new Faults();
  connections = 0;
  readonly #sockets = new WeakSet<Socket>();
  readonly #routes: Route[];
  readonly #accepts: (token: string) => boolean;
  readonly #clock: Clock;

  constructor(routes: Route[], accepts: (token: string) => boolean, clock: Clock) {
    this.#routes = routes;
    this.#accepts = accepts;
    this.#clock = clock;
    this.requests = Object.fromEntries(routes.map(({ name }) => [name, 0])) as Record<RouteName, number>;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) return sendJson(response, 403, { code: 0, message: '403: Forbidden' });
    if (!this.#sockets.has(request.socket)) this.connections++;
    this.#sockets.add(request.socket);
    response.setHeader('date', new Date(this.#clock()).toUTCString());
    const [path = '', query] = (request.url ?? '').replace('%40', '@').split('?');
    const route = this.#routes.find((each) => each.method === request.method && each.path.test(path));
    try {
      const body = await readBody(request);
      if (!route) throw new ApiError('notFound', 'the stand-in does not model this route');
      this.requests[route.name]++;
      await this.faults.takeHold(route.name);
      const fault = this.#admit(route, request) ?? this.faults.take(route.name, path);
      if (fault && !fault.applied) return sendFault(response, fault);
      const result = route.handle({ params: route.path.exec(path)?.slice(1) ?? [], query, body });
      if (fault) sendFault(response, fault);
      else if (result) sendJson(response, 200, result);
      else response.writeHead(204).end();
    } catch (error) {
      // The bot died in mid-upload.
      if (request.errored) return;
      if (!(error instanceof ApiError)) throw error;
      const { status, code, message } = error;
      const refusal = { route: route?.name ?? `${request.method} ${path}`, code, reason: message };
      if (this.refusals.push(refusal) > MAX_REFUSALS) this.refusals.shift();
      sendJson(response, status, { code, message });
    }
  }

  #admit(route: Route, { headers }: IncomingMessage): Fault | undefined {
    if (INTERACTION_ROUTES.some((name) => name === route.name)) return undefined;
    const token = headers.authorization?.match(/^Bot (.+)$/)?.[1];
    if (!token || !this.#accepts(token)) throw new ApiError('unauthorized');
    const retryAfterMs = this.globalLimit.count();
    return retryAfterMs ? { status: 429, retryAfterMs, global: true } : undefined;
  }
}
