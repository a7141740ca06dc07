import { ApiError } from './api-error.ts';
import type { Command } from './command-schema.ts';
import type { Interaction } from './interaction.ts';
import { APP } from './model.ts';
import { messagePayload } from './payloads.ts';
import type { RequestBody } from './request-body.ts';

export type RouteName = 'gateway' | 'commands' | 'callback' | 'followUp' | 'edit' | 'fetch' | 'delete';

interface RouteRequest {
  params: string[];
  query?: string;
  body: RequestBody;
  authorization?: string;
}

export interface Route {
  name: RouteName;
  method: string;
  path: RegExp;
  /** Returns the JSON to answer with, or nothing for a 204. */
  handle(call: RouteRequest): unknown;
}

interface Backend {
  interactions: Map<string, Interaction>;
  accepts(token: string): boolean;
  gatewayInfo(): object;
  commands(): Command[];
  register(body: unknown): Command[];
}

function route(name: RouteName, method: string, path: string, handle: Route['handle']): Route {
  return { name, method, path: new RegExp(`^/api/v10/${path.replaceAll('*', '([^/]+)')}$`), handle };
}

/** The part of Discord's REST API that a bot made of interactions uses. */
export function routes(backend: Backend): Route[] {
  const asBot =
    (handle: Route['handle']): Route['handle'] =>
    (call) => {
      const token = call.authorization?.match(/^Bot (.+)$/)?.[1];
      if (!token || !backend.accepts(token)) throw new ApiError('unauthorized');
      return handle(call);
    };

  const asWebhook =
    (handle: (interaction: Interaction, target: string, body: RequestBody) => unknown): Route['handle'] =>
    ({ params: [token = '', target = ''], body }) => {
      const interaction = backend.interactions.get(token);
      if (!interaction) throw new ApiError('unknownWebhook');
      return handle(interaction, target, body);
    };

  function callback({ params: [id, token = ''], query, body }: RouteRequest): object | undefined {
    const interaction = backend.interactions.get(token);
    if (!interaction || interaction.id !== id) throw new ApiError('unknownInteraction');
    const { type, message } = interaction.acknowledge(body);
    if (!query?.includes('with_response=true')) return undefined;
    return {
      interaction: { id, response_message_id: message?.id },
      resource: { type, message: message && messagePayload(message) },
    };
  }

  const commands = `applications/${APP.id}/commands`;
  const webhook = `webhooks/${APP.id}/*`;
  const message = `${webhook}/messages/*`;
  // biome-ignore format: a table reads best with one route a line
  return [
    route('callback', 'POST', 'interactions/*/*/callback', callback),
    route('followUp', 'POST', webhook, asWebhook((it, _, body) => messagePayload(it.followUp(body)))),
    route('edit', 'PATCH', message, asWebhook((it, target, body) => messagePayload(it.edit(target, body)))),
    route('fetch', 'GET', message, asWebhook((it, target) => messagePayload(it.fetch(target)))),
    route('delete', 'DELETE', message, asWebhook((it, target) => it.delete(target))),
    route('gateway', 'GET', 'gateway/bot', asBot(backend.gatewayInfo)),
    route('commands', 'GET', commands, asBot(backend.commands)),
    route('commands', 'PUT', commands, asBot(({ body }) => backend.register(body.json))),
  ];
}
