import { ApiError } from './api-error.ts';
import type { Interaction } from './interaction.ts';
import { APP } from './model.ts';
import { messagePayload } from './payloads.ts';
import type { RequestBody } from './request-body.ts';
import { type Route, type RouteRequest, route } from './route.ts';

/** What the bot may do with the token of an interaction. */
export function interactionRoutes(byToken: Map<string, Interaction>): Route[] {
  const asWebhook =
    (handle: (interaction: Interaction, target: string, body: RequestBody) => unknown): Route['handle'] =>
    ({ params: [token = '', target = ''], body }) => {
      const interaction = byToken.get(token);
      if (!interaction) throw new ApiError('unknownWebhook');
      return handle(interaction, target, body);
    };

  function callback({ params: [id, token = ''], query, body }: RouteRequest): object | undefined {
    const interaction = byToken.get(token);
    if (!interaction || interaction.id !== id) throw new ApiError('unknownInteraction');
    const { type, message } = interaction.acknowledge(body);
    if (!query?.includes('with_response=true')) return undefined;
    return {
      interaction: { id, response_message_id: message?.id },
      resource: { type, message: message && messagePayload(message) },
    };
  }

  const webhook = `webhooks/${APP.id}/*`;
  const message = `${webhook}/messages/*`;
  // biome-ignore format: a table reads best with one route a line
  return [
    route('callback', 'POST', 'interactions/*/*/callback', callback),
    route('followUp', 'POST', webhook, asWebhook((it, _, body) => messagePayload(it.followUp(body)))),
    route('edit', 'PATCH', message, asWebhook((it, target, body) => messagePayload(it.edit(target, body)))),
    route('fetch', 'GET', message, asWebhook((it, target) => messagePayload(it.fetch(target)))),
    route('delete', 'DELETE', message, asWebhook((it, target) => it.delete(target))),
  ];
}
