import { undoSeason } from '../../play/admin.ts';
import { type LeaderboardQuery, leaderboard } from '../../play/leaderboard.ts';
import { DMS } from '../../play/records.ts';
import { Refusal } from '../../play/refusal.ts';
import type { Call, Handlers } from '../call.ts';
import { leaderboardPost } from '../messages/leaderboard.ts';
import { note } from '../transport/post.ts';

/** Discord hides the admin command from others, but a server can override that. */
export function requireAdmin({ visit, isAdmin }: Call): void {
  if (!isAdmin || visit.place === DMS) throw new Refusal('not-admin');
}

/** The asker's board turns in place; anyone else gets a copy of their own. */
function turn(
  { visit, answer }: Call,
  { asker, ...query }: LeaderboardQuery & { asker: string },
): Promise<void> {
  const post = leaderboardPost(leaderboard(visit, query), visit);
  return asker === visit.player ? answer.update(post) : answer.post({ ...post, private: true });
}

export const serverControls = {
  page: turn,
  tally: (call, fields) => turn(call, { ...fields, page: 0 }),
  period: (call, fields) => turn(call, { ...fields, page: 0 }),

  undoSeason(call, change) {
    requireAdmin(call);
    undoSeason(call.visit, change);
    return call.answer.update(note('The new season is undone, and the leaderboard is as it was.'));
  },
} satisfies Partial<Handlers>;
