import type { GameView } from '../../play/index.ts';
import { isCramped } from '../../render/layout.ts';
import { finishLine } from '../challenge/messages.ts';
import type { InteractionContext } from '../context.ts';
import { boardPost } from './message.ts';

/** Where the bot is not in the server, Discord allows five follow-ups to one click. */
const ANNOUNCEMENTS = 3;

const DECK_TIP = 'Suits hard to tell apart? `/scorpion settings` has a four-colour deck.';

/** Shows the board once a change is saved, and tells the other player of each duel that it ends. */
export async function showTurn(
  { player, answer }: InteractionContext,
  saving: Promise<GameView>,
): Promise<void> {
  const game = await saving;
  const { fourColour, textBoard } = game.viewer.preferences;
  const needsTip = !fourColour && !textBoard && isCramped(game.table.view) && (await player.takeDeckTip());
  await answer.update(boardPost(game, needsTip ? { aside: DECK_TIP } : {}));

  if (game.status === 'open') return;
  for (const { id } of game.challenges.filter(({ isDuel }) => isDuel).slice(0, ANNOUNCEMENTS)) {
    const line = finishLine(player.challenge(id));
    if (line) await answer.post(line);
  }
}
