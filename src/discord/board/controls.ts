import { parseMove } from '../../engine/notation.ts';
import { stackOf } from '../../engine/position.ts';
import { unwrap } from '../../engine/result.ts';
import { type GameRef, Refusal } from '../../play/index.ts';
import { boardText } from '../../render/text.ts';
import { cardText } from '../../render/words.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, note } from '../transport/post.ts';
import { lines, plural } from '../words.ts';
import { boardPost, heading } from './message.ts';
import { autoplayButton, movesOf } from './move-rows.ts';
import { canFinish, leavingWarning } from './stakes.ts';
import { showTurn } from './turn.ts';

function askToGiveUp({ player, answer }: InteractionContext, ref: GameRef, yesId: string): Promise<void> {
  const question = player.askToGiveUp(ref);
  const { game } = question;
  const yes = [canFinish(game) && autoplayButton(game), button('Yes, give up', yesId, 'danger')];
  return answer.update(
    boardPost(game, { news: leavingWarning(question, '**Give up this game for good?**'), yes }),
  );
}

export const boardControls = {
  move: (context, ref) => showTurn(context, context.player.move(ref, unwrap(parseMove(ref.move)))),
  autoplay: (context, ref) => showTurn(context, context.player.act(ref, { kind: 'autoplay' })),
  undo: (context, ref) => showTurn(context, context.player.act(ref, { kind: 'undo' })),
  redo: (context, ref) => showTurn(context, context.player.act(ref, { kind: 'redo' })),
  rewind: (context, ref) =>
    showTurn(context, context.player.act(ref, { kind: 'rewind', cursor: ref.cursor })),

  board: ({ player, answer }, ref) => answer.update(boardPost(player.board(ref))),
  more: ({ player, answer }, ref) => answer.update(boardPost(player.openBoard(ref), { more: true })),

  pick({ player, answer }, { card, ...ref }) {
    const game = player.openBoard(ref);
    if (movesOf(game, card).length === 0) throw new Refusal('illegal-move');
    const load = stackOf(game.table.view, card).length - 1;
    const news = `Picked ${cardText(card)}${load > 0 ? ` with ${plural(load, 'card')} on it` : ''}. Now pick its column.`;
    return answer.update(boardPost(game, { picked: card, news }));
  },

  restart(context, { agreed, ...ref }) {
    const { player, answer } = context;
    if (agreed) return showTurn(context, player.act(ref, { kind: 'rewind', cursor: 0 }));
    const news = '**Restart this deal?** It stays the same game, and counts as one rewind.';
    const yes = [button('Yes, restart', buttonId('restart', { ...ref, agreed: true }), 'danger')];
    return answer.update(boardPost(player.openBoard(ref), { news, yes }));
  },

  giveUp: (context, { agreed, ...ref }) =>
    agreed
      ? showTurn(context, context.player.giveUp(ref))
      : askToGiveUp(context, ref, buttonId('giveUp', { ...ref, agreed: true })),

  concede: (context, ref) => askToGiveUp(context, ref, buttonId('giveUpAndReview', ref)),

  async bottom({ player, answer }, ref) {
    const game = player.board(ref);
    // The old copy collapses only once the new one stands.
    await answer.acknowledge();
    await answer.post({ ...boardPost(game), private: game.private || answer.isPrivate });
    await answer.update(note('-# This board has moved further down.'));
  },

  text({ player, answer }, ref) {
    const game = player.board(ref);
    return answer.post(
      note(
        lines(heading(game), boardText(game.table), '-# `/scorpion settings` can show every board as text.'),
      ),
    );
  },
} satisfies Partial<Handlers>;
