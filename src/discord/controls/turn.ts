import type { Turn } from '../../play/actions.ts';
import type { Game } from '../../play/records.ts';
import { challengeReport, challengesOf } from '../../play/rivalry.ts';
import type { Call } from '../call.ts';
import { boardPost } from '../messages/board.ts';
import { rewindNews } from '../messages/board-text.ts';
import { finishLine } from '../messages/challenge.ts';

/** Where the bot is not in the server, Discord allows five follow-ups to one click. */
const ANNOUNCEMENTS = 3;

/** Tells the challenges that a game is entered in that it has ended. */
export async function announce({ visit, answer }: Call, game: Game): Promise<void> {
  for (const challenge of challengesOf(visit, game).slice(0, ANNOUNCEMENTS)) {
    await answer.post(finishLine(visit.name, game, challengeReport(visit, challenge)));
  }
}

/** Shows the board once a change is saved. */
export async function showTurn(call: Call, saving: Promise<Turn>): Promise<void> {
  const turn = await saving;
  const { game, from } = turn;
  const showing = game.history.cursor < from ? { news: rewindNews(turn) } : { from };
  await call.answer.update(boardPost(call.visit, game, showing));
  if (game.status !== 'open') await announce(call, game);
}
