import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { SECOND } from '../support/clock.ts';
import { ApiError } from './api-error.ts';
import { isLocal, sendJson } from './loopback.ts';
import { readBody } from './request-body.ts';
import type { Route, RouteName } from './routes.ts';

const MAX_REFUSALS = 1000;

export interface Fault {
  status: number;
  code?: number;
  /** How many requests in a row fail. One by default. */
  times?: number;
  retryAfterMs?: number;
  /** Do the work, then answer with the error. */
  applied?: boolean;
}

export interface RefusedRequest {
  route: string;
  code: number;
  reason: string;
}

/** The HTTP side: finds the route, injects faults and keeps the tally. */
export class Rest {
  readonly refusals: RefusedRequest[] = [];
  readonly requests: Record<RouteName, number> = {
    gateway: 0,
    commands: 0,
    callback: 0,
    followUp: 0,
    edit: 0,
    fetch: 0,
    delete: 0,
  };
  readonly #faults: { route: RouteName; fault: Fault; left: number }[] = [];
  readonly #routes: Route[];

  constructor(routes: Route[]) {
    this.#routes = routes;
  }

  failNext(route: RouteName, fault: Fault): void {
    this.#faults.push({ route, fault, left: fault.times ?? 1 });
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) return sendJson(response, 403, { code: 0, message: '403: Forbidden' });
    const [path = '', query] = (request.url ?? '').replace('%40', '@').split('?');
    const route = this.#routes.find((each) => each.method === request.method && each.path.test(path));
    try {
      const body = await readBody(request);
      if (!route) throw new ApiError('notFound', 'the stand-in does not model this route');
      this.requests[route.name]++;
      const fault = this.#takeFault(route.name);
      if (fault && !fault.applied) return sendFault(response, fault);
      const params = route.path.exec(path)?.slice(1) ?? [];
      const result = route.handle({ params, query, body, authorization: request.headers.authorization });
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

  #takeFault(route: RouteName): Fault | undefined {
    const next = this.#faults.find((each) => each.route === route && each.left > 0);
    if (next) next.left--;
    return next?.fault;
  }
}

function sendFault(response: ServerResponse, { status, code = 0, retryAfterMs = 100 }: Fault): void {
  const body = { code, message: `${status}: ${STATUS_CODES[status]}` };
  const seconds = retryAfterMs / SECOND;
  if (status === 429) {
    const headers = {
      'retry-after': seconds,
      'x-ratelimit-limit': 5,
      'x-ratelimit-remaining': 0,
      'x-ratelimit-reset': Date.now() / SECOND + seconds,
      'x-ratelimit-reset-after': seconds,
      'x-ratelimit-bucket': 'stand-in',
      'x-ratelimit-scope': 'user',
    };
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  }
  sendJson(response, status, status === 429 ? { ...body, retry_after: seconds, global: false } : body);
}
