import { ApiError } from './api-error.ts';
import { APP, PERMISSION } from './model.ts';
import { memberPayload, rolePayload, userPayload } from './payloads.ts';
import { type Route, type RouteRequest, route } from './route.ts';
import type { Servers } from './servers.ts';

/** A server's roles, and who holds them. */
export function roleRoutes(servers: Servers): Route[] {
  function roles({ params: [guildId = ''] }: RouteRequest): object[] {
    return [...servers.visit(guildId).roles.values()].map(rolePayload);
  }

  function member({ params: [guildId = '', id = ''] }: RouteRequest): object {
    const server = servers.visit(guildId);
    if (!/^\d+$/.test(id)) throw new ApiError('invalidBody', 'user_id is not a snowflake');
    if (!server.has(id)) throw new ApiError('unknownMember');
    return {
      ...memberPayload(server.rolesOf(id)),
      user: userPayload(id === APP.id ? APP : { id, name: id }),
    };
  }

  function setHolder([guildId = '', userId = '', roleId = '']: string[], holds: boolean): void {
    const server = servers.visit(guildId);
    if (!server.has(roleId)) throw new ApiError('unknownRole');
    if (!server.has(userId)) throw new ApiError('unknownMember');
    if (roleId === guildId) throw new ApiError('invalidRole');
    const { managed, position } = server.role(roleId);
    const { botRole } = server;
    if (!(botRole.permissions & PERMISSION.manageRoles) || managed || position >= botRole.position) {
      throw new ApiError('missingPermissions');
    }
    if (server.needsTwoFactor) throw new ApiError('twoFactor');
    server.setHolder(userId, roleId, holds);
  }

  return [
    route('roles', 'GET', 'guilds/*/roles', roles),
    route('member', 'GET', 'guilds/*/members/*', member),
    route('memberRole', 'PUT', 'guilds/*/members/*/roles/*', ({ params }) => setHolder(params, true)),
    route('memberRole', 'DELETE', 'guilds/*/members/*/roles/*', ({ params }) => setHolder(params, false)),
  ];
}
