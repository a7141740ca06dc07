import { CHALLENGE_POST, DUEL_RESULT, FINISH, PODIUM } from '../challenge/post-kinds.ts';
import type { PostKind } from '../core/posts.ts';
import { DAY_POST } from '../daily/post-kind.ts';
import { CHAMPION_ROLE, SEASON_POST } from '../server/post-kinds.ts';
import { SHARED_BOARD_POST } from '../shared-board/post-kind.ts';

/** The outbox stores these names, so none of them may change. */
export const POST_KINDS = {
  day: DAY_POST,
  card: CHALLENGE_POST,
  podium: PODIUM,
  finish: FINISH,
  result: DUEL_RESULT,
  together: SHARED_BOARD_POST,
  season: SEASON_POST,
  crown: CHAMPION_ROLE,
};

export type PostName = keyof typeof POST_KINDS;
export type NoticeOf<Name extends PostName> =
  (typeof POST_KINDS)[Name] extends PostKind<infer Notice> ? Notice : never;

export const kindOf = ({ kind }: { kind: string }): PostKind<unknown> => POST_KINDS[kind as PostName];
