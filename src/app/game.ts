import { COMMANDS, DEFINITIONS } from '../../commands/index.ts';
import { createDispatch } from '../discord/dispatch.ts';
import type { Services } from '../play/core/context.ts';
import { createPlay } from '../play/index.ts';
import type { Logger } from '../support/logger.ts';
import type { Behaviour } from './bot.ts';

/** Gives Scorpion's commands and handlers, in the form that `startBot` takes. */
export function scorpion(services: Services, log: Logger): Behaviour {
  const options = {
    commands: COMMANDS,
    play: createPlay(services),
    log,
    ignoresHastyTaps: services.limits.areOn,
  };
  return { definitions: DEFINITIONS, dispatch: (channels) => createDispatch(options, channels) };
}
