import type { GameView } from '../../play/index.ts';
import { isCramped } from '../../render/layout.ts';
import type { InteractionContext } from '../context.ts';
import { boardPost } from './message.ts';
import { BUTTONS_ON_A_LINE } from './move-rows.ts';

/** Shows the board once a change is saved. If that ended the game, the player's private news follows. */
export async function showTurn(context: InteractionContext, saving: Promise<GameView>): Promise<void> {
  const { words, player, answer } = context;
  const game = await saving;
  const { fourColour, textBoard } = game.viewer.preferences;
  // The tip about the four-colour deck waits for a turn with only one line of moves, when a phone has room
  // for it.
  const hasRoom = !game.lost && game.choices.length <= BUTTONS_ON_A_LINE;
  const needsTip =
    !fourColour && !textBoard && hasRoom && isCramped(game.table.view) && (await player.takeDeckTip());
  await answer.update(boardPost(words, game, needsTip ? { aside: words.board.asides.fourColours } : {}));
  if (game.status !== 'open') await context.ended();
}
