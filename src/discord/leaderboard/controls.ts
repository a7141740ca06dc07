import type { LeaderboardQuery } from '../../play/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { leaderboardPost } from './messages.ts';

/** A tap by the player who asked for the leaderboard updates it. Anyone else gets a private copy. */
function turn(
  { words, player, answer }: InteractionContext,
  { asker, ...query }: LeaderboardQuery & { asker: string },
): Promise<void> {
  const post = leaderboardPost(words, player.leaderboard(query), player);
  return asker === player.id ? answer.update(post) : answer.post({ ...post, private: true });
}

export const leaderboardControls = {
  page: turn,
  tally: (context, fields) => turn(context, { ...fields, page: 0 }),
  period: (context, fields) => turn(context, { ...fields, page: 0 }),
} satisfies Partial<Handlers>;
