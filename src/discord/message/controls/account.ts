import { z } from 'zod';
import { PREFERENCES, SCOPES } from '../../../play/index.ts';
import { count, flag, plain, user } from './fields.ts';

export const account = {
  setting: plain({ name: z.enum(PREFERENCES), on: flag }),
  /** The value is a language's code, or `auto` to follow the player's Discord app. */
  language: plain({ language: z.string().regex(/^[a-zA-Z-]{2,8}$/) }),
  help: plain({ page: count }),
  today: plain({}),
  stats: plain({ asker: user, scope: z.enum(SCOPES) }),
  forget: plain({ agreed: flag }),
  cancel: plain({}),
};
