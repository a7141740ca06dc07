import { ApiError } from './api-error.ts';
import { type Command, ENTRY_POINT, register } from './command-schema.ts';
import { withoutLocalizations } from './localizations.ts';
import { APP } from './model.ts';
import { userPayload } from './payloads.ts';
import { type Route, route } from './route.ts';

/** What Discord adds to an app that enables Activities. */
const LAUNCH = { type: ENTRY_POINT, name: 'launch', description: 'Launch an activity', handler: 2 };

/** The app as the Developer Portal knows it, with its commands. */
export class Application {
  commands: Command[];
  registrations = 0;

  constructor(hasEntryPoint = false) {
    this.commands = register([], hasEntryPoint ? [LAUNCH] : []);
  }

  routes(): Route[] {
    const commands = `applications/${APP.id}/commands`;
    return [
      route('application', 'GET', 'applications/@me', () => ({ id: APP.id, name: APP.name })),
      route('user', 'GET', 'users/@me', () => userPayload(APP)),
      route('commands', 'GET', commands, ({ query }) =>
        query?.includes('with_localizations=true') ? this.commands : withoutLocalizations(this.commands),
      ),
      route('register', 'PUT', commands, ({ body }) => this.#replace(body.json)),
    ];
  }

  #replace(body: unknown): Command[] {
    const next = register(this.commands, body);
    const hasEntryPoint = (all: Command[]): boolean => all.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(this.commands) && !hasEntryPoint(next)) throw new ApiError('entryPointRemoved');
    this.registrations++;
    this.commands = next;
    return next;
  }
}
