import type { GameView } from '../../play/index.ts';
import { isCramped } from '../../render/layout.ts';
import type { InteractionContext } from '../context.ts';
import { boardPost } from './message.ts';
import { duelFinish } from './outcome.ts';

/** Where the bot is not in the server, Discord allows five follow-ups to one click. */
const ANNOUNCEMENTS = 3;

/** Shows the board once a change is saved, and tells the other player of each duel that it ends. */
export async function showTurn(
  { words, serverWords, player, answer }: InteractionContext,
  saving: Promise<GameView>,
): Promise<void> {
  const game = await saving;
  const { fourColour, textBoard } = game.viewer.preferences;
  const needsTip = !fourColour && !textBoard && isCramped(game.table.view) && (await player.takeDeckTip());
  await answer.update(boardPost(words, game, needsTip ? { aside: words.board.asides.fourColours } : {}));

  if (game.status === 'open') return;
  for (const { id } of game.challenges.filter(({ isDuel }) => isDuel).slice(0, ANNOUNCEMENTS)) {
    const finish = duelFinish(serverWords, player.challenge(id));
    if (finish) await answer.post(finish);
  }
}
