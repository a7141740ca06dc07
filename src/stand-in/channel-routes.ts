import { type Clock, MINUTE } from '../support/clock.ts';
import { ApiError, validate } from './api-error.ts';
import { blankMessage, compose, type Venue } from './compose.ts';
import { channelMessageBody } from './message-schema.ts';
import { dropOldest, type MessageStore } from './message-store.ts';
import { type Message, PERMISSION } from './model.ts';
import { messagePayload } from './payloads.ts';
import { type Route, type RouteRequest, route } from './route.ts';
import type { Servers } from './servers.ts';
import { isThread } from './servers.ts';

/** Discord says only "a few minutes". */
const NONCE_LIFE = 2 * MINUTE;
const MAX_NONCES = 10_000;
/** Categories and forums. */
const WITHOUT_MESSAGES = [4, 15];

/** Messages that the bot reads and writes as a member of the server. */
export function channelRoutes(servers: Servers, store: MessageStore, clock: Clock): Route[] {
  const nonces = new Map<string, { id: string; createdAt: number }>();

  function enter(channelId: string): Venue {
    const server = servers.homeOf(channelId);
    const appPermissions = server.botPermissionsIn(channelId);
    if (!server.has(channelId)) throw new ApiError('unknownChannel');
    if (!server.hasBot || !(appPermissions & PERMISSION.viewChannel)) throw new ApiError('missingAccess');
    if (WITHOUT_MESSAGES.includes(server.channel(channelId).type)) throw new ApiError('notTextChannel');
    return { server, appPermissions, pingsByDefault: ['users', 'roles', 'everyone'] };
  }

  function find(channelId: string, id: string): Message {
    const message = store.get(id);
    if (!message || message.channelId !== channelId || message.visibleTo)
      throw new ApiError('unknownMessage');
    return message;
  }

  function post({ params: [channelId = ''], body: { json, uploads } }: RouteRequest): object {
    const venue = enter(channelId);
    const channel = servers.homeOf(channelId).channel(channelId);
    const toSend = isThread(channel) ? PERMISSION.sendInThreads : PERMISSION.sendMessages;
    if (!(venue.appPermissions & toSend)) throw new ApiError('missingPermissions');
    if (channel.state === 'locked') throw new ApiError('threadLocked');
    channel.state &&= 'open';
    const { nonce, enforce_nonce, ...body } = validate(channelMessageBody, json);
    const earlier = enforce_nonce && nonces.get(String(nonce));
    if (earlier && clock() - earlier.createdAt < NONCE_LIFE)
      return messagePayload(find(channelId, earlier.id));

    const message = store.save(compose(blankMessage(channelId, clock()), { body, uploads }, venue));
    if (nonce !== undefined) nonces.set(String(nonce), { id: message.id, createdAt: message.createdAt });
    dropOldest(nonces, MAX_NONCES);
    return messagePayload(message);
  }

  function edit({ params: [channelId = '', id = ''], body: { json, uploads } }: RouteRequest): object {
    const venue = enter(channelId);
    const { state = 'open' } = servers.homeOf(channelId).channel(channelId);
    if (state !== 'open') throw new ApiError('threadArchived');
    const draft = { body: validate(channelMessageBody, json), uploads };
    return messagePayload(store.save(compose(find(channelId, id), draft, venue)));
  }

  function list({ params: [channelId = ''], query }: RouteRequest): object[] {
    if (!(enter(channelId).appPermissions & PERMISSION.readHistory)) return [];
    const limit = Number(new URLSearchParams(query).get('limit') ?? 50);
    if (!(limit >= 1 && limit <= 100)) throw new ApiError('invalidBody', 'limit is from 1 to 100');
    return store.seenBy(channelId).slice(-limit).reverse().map(messagePayload);
  }

  function remove({ params: [channelId = '', id = ''] }: RouteRequest): void {
    enter(channelId);
    store.delete(find(channelId, id).id);
  }

  return [
    route('channelPost', 'POST', 'channels/*/messages', post),
    route('channelList', 'GET', 'channels/*/messages', list),
    route('channelEdit', 'PATCH', 'channels/*/messages/*', edit),
    route('channelDelete', 'DELETE', 'channels/*/messages/*', remove),
  ];
}
