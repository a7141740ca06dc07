import { dailyReport, joinDaily, streakAfter } from '../../play/daily.ts';
import { claim } from '../../play/games.ts';
import { Refusal } from '../../play/refusal.ts';
import type { Call, Handlers } from '../call.ts';
import { boardPost } from '../messages/board.ts';
import { dailyStandings, shareCard } from '../messages/daily.ts';

const showStandings = ({ visit, answer }: Call, day: number): Promise<void> =>
  answer.post(dailyStandings(dailyReport(visit, day), visit.player, visit.clock()));

export async function daily(call: Call): Promise<void> {
  const game = await joinDaily(call.visit);
  if (game.status !== 'open' && game.day !== null) return showStandings(call, game.day);
  return call.answer.post(boardPost(call.visit, game));
}

export const dailyControls = {
  daily,
  dailyStandings: (call, { day }) => showStandings(call, day),

  share({ visit, answer }, ref) {
    const game = claim(visit, ref);
    if (game.status === 'open' || game.day === null) throw new Refusal('illegal-move');
    return answer.post(shareCard(visit.name, game, streakAfter(visit, game.day)));
  },
} satisfies Partial<Handlers>;
