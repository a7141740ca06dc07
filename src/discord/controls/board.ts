import { cardLabel } from '../../engine/cards.ts';
import { parseMove } from '../../engine/notation.ts';
import { stackOf } from '../../engine/position.ts';
import { unwrap } from '../../engine/result.ts';
import { giveUp, makeMove, playOn, redo, rewind, undo } from '../../play/actions.ts';
import { claim, claimOpen } from '../../play/games.ts';
import { Refusal } from '../../play/refusal.ts';
import { boardText } from '../../render/text.ts';
import type { Handlers } from '../call.ts';
import { boardPost } from '../messages/board.ts';
import { heading } from '../messages/board-text.ts';
import { movesOf } from '../messages/move-controls.ts';
import { streakWarning } from '../messages/prompts.ts';
import { tableOf } from '../messages/table.ts';
import { lines, plural, sentences, titleOf } from '../messages/words.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, note } from '../transport/post.ts';
import { showTurn } from './turn.ts';

export const boardControls = {
  move: (call, ref) => showTurn(call, makeMove(call.visit, ref, unwrap(parseMove(ref.move)))),
  autoplay: (call, ref) => showTurn(call, playOn(call.visit, ref)),
  undo: (call, ref) => showTurn(call, undo(call.visit, ref)),
  redo: (call, ref) => showTurn(call, redo(call.visit, ref)),
  rewind: (call, ref) => showTurn(call, rewind(call.visit, ref, ref.cursor)),

  board: ({ visit, answer }, ref) => answer.update(boardPost(visit, claim(visit, ref))),
  more: ({ visit, answer }, ref) => answer.update(boardPost(visit, claimOpen(visit, ref), { more: true })),

  pick({ visit, answer }, { card, ...ref }) {
    const game = claimOpen(visit, ref);
    const { view } = tableOf(game.history);
    if (movesOf(view, card).length === 0) throw new Refusal('illegal-move');
    const load = stackOf(view, card).length - 1;
    const news = `Picked ${cardLabel(card)}${load > 0 ? ` with ${plural(load, 'card')} on it` : ''}. Now pick its column.`;
    return answer.update(boardPost(visit, game, { picked: card, news }));
  },

  restart(call, { agreed, ...ref }) {
    const { visit, answer } = call;
    if (agreed) return showTurn(call, rewind(visit, ref, 0));
    const news = '**Restart this deal?** It stays the same game, and counts as one rewind.';
    const yes = button('Yes, restart', buttonId('restart', { ...ref, agreed: true }), 'danger');
    return answer.update(boardPost(visit, claimOpen(visit, ref), { news, answers: { yes, no: 'Cancel' } }));
  },

  giveUp(call, { agreed, ...ref }) {
    const { visit, answer } = call;
    if (agreed) return showTurn(call, giveUp(visit, ref));
    const game = claimOpen(visit, ref);
    const news = sentences('**Give up this game for good?**', game.touched && streakWarning(game));
    const yes = button('Yes, give up', buttonId('giveUp', { ...ref, agreed: true }), 'danger');
    return answer.update(boardPost(visit, game, { news, answers: { yes, no: 'Cancel' } }));
  },

  async bottom({ visit, answer }, ref) {
    const game = claim(visit, ref);
    // The old copy collapses only once the new one stands.
    await answer.acknowledge();
    await answer.post({ ...boardPost(visit, game), private: game.private || answer.isPrivate });
    await answer.update(note(`-# ${titleOf(game)} has moved further down.`));
  },

  text({ visit, answer }, ref) {
    const game = claim(visit, ref);
    const tip = '-# `/scorpion settings` can show every board as text.';
    return answer.post(note(lines(heading(visit.name, game), boardText(tableOf(game.history).scene), tip)));
  },
} satisfies Partial<Handlers>;
