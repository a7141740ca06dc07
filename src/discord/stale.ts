// A tap is stale if the board has changed since its button was made. It changes nothing, and brings the board
// as it is now.

import type { StaleTap } from '../play/index.ts';
import { boardPost } from './board/message.ts';
import type { InteractionContext } from './context.ts';
import type { Control } from './message/custom-id.ts';
import type { Post } from './message/post.ts';
import { note } from './message/post.ts';
import { fivePost } from './puzzle/five-messages.ts';
import { puzzlePost } from './puzzle/messages.ts';
import { sharedPost, sharedWords } from './shared-board/message.ts';

const PRESENT: Record<StaleTap['kind'], (context: InteractionContext, id: string, control: Control) => Post> =
  {
    game({ words, player }, id) {
      const game = player.latestBoard(id);
      return boardPost(words, game, { aside: words.board.asides[game.status === 'open' ? 'stale' : 'over'] });
    },
    // The whole channel reads this board, so it says nothing of one player's tap.
    shared(context, id) {
      const board = context.player.sharedBoard(id);
      return sharedPost(sharedWords(context, board), board);
    },
    five: ({ words, player }, id) =>
      fivePost(words, player, player.latestFive(Number(id)), words.board.asides.stale),
    puzzle: ({ words, player }, id, { fields }) =>
      puzzlePost(words, player, {
        puzzle: player.puzzle(id),
        keepsLevel: 'keepsLevel' in fields && fields.keepsLevel,
        aside: words.board.asides.stale,
      }),
  };

export async function answerStale(
  context: InteractionContext,
  tap: StaleTap,
  control: Control,
): Promise<void> {
  const { words, answer } = context;
  // A tap is overtaken if another player's move came just before it. The answer to that move brings the new
  // board.
  if (!tap.isOvertaken) await answer.update(PRESENT[tap.kind](context, tap.id, control));
  if (tap.kind === 'shared')
    await answer.post(note(words.sharedBoard[tap.isOvertaken ? 'overtaken' : 'stale']));
}
