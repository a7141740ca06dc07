import { z } from 'zod';
import { PREFERENCES, SCOPES } from '../../../play/index.ts';
import { count, flag, plain, user } from './fields.ts';

export const account = {
  setting: plain({ name: z.enum(PREFERENCES), on: flag }),
  /** A language's code, or `auto`. */
  language: plain({ language: z.string().regex(/^[a-zA-Z-]{2,8}$/) }),
  help: plain({ page: count }),
  today: plain({}),
  stats: plain({ asker: user, scope: z.enum(SCOPES) }),
  forget: plain({ agreed: flag }),
  cancel: plain({}),
};
