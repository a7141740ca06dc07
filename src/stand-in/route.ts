import type { RequestBody } from './request-body.ts';

/** These need no bot token, and are exempt from the global rate limit. */
export const INTERACTION_ROUTES = ['callback', 'followUp', 'edit', 'fetch', 'delete'] as const;

export type RouteName =
  | (typeof INTERACTION_ROUTES)[number]
  | ('gateway' | 'application' | 'commands' | 'register' | 'user')
  | ('channelPost' | 'channelEdit' | 'channelList' | 'channelDelete')
  | ('roles' | 'member' | 'memberRole');

export interface RouteRequest {
  params: string[];
  query?: string;
  body: RequestBody;
}

export interface Route {
  name: RouteName;
  method: string;
  path: RegExp;
  /** Returns the JSON to answer with, or nothing for a 204. */
  handle(call: RouteRequest): unknown;
}

/** Each `*` in the path is a parameter. */
export function route(name: RouteName, method: string, path: string, handle: Route['handle']): Route {
  return { name, method, path: new RegExp(`^/api/v10/${path.replaceAll('*', '([^/]+)')}$`), handle };
}
