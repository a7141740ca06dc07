import type { GameView } from '../../play/index.ts';
import { isCramped } from '../../render/layout.ts';
import type { InteractionContext } from '../context.ts';
import { boardPost } from './message.ts';

/** Shows the board once a change is saved, and tells of its ending. */
export async function showTurn(context: InteractionContext, saving: Promise<GameView>): Promise<void> {
  const { words, player, answer } = context;
  const game = await saving;
  const { fourColour, textBoard } = game.viewer.preferences;
  const needsTip = !fourColour && !textBoard && isCramped(game.table.view) && (await player.takeDeckTip());
  await answer.update(boardPost(words, game, needsTip ? { aside: words.board.asides.fourColours } : {}));
  if (game.status !== 'open') await context.ended(game.id);
}
