import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import {
  type BoardAction,
  type BoardRef,
  type SharedTap,
  type SharedView,
  StaleTap,
} from '../../play/index.ts';
import { whyPost } from '../board/why.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { sharedPost, sharedWords } from './message.ts';
import { openSharedBoard } from './start.ts';

/**
 * Describes a tap. `shownMs` is how long the board had been showing, by Discord's clock at both ends, so that
 * a slow upload does not count as time to read it.
 */
function tapOf({ interaction }: InteractionContext, { id, revision }: BoardRef): SharedTap {
  const tapped = interaction.isMessageComponent() ? interaction.message : undefined;
  const editedAt = tapped?.editedTimestamp;
  return {
    id,
    revision,
    message: tapped?.id,
    shownMs: editedAt ? interaction.createdTimestamp - editedAt : undefined,
  };
}

const show = (context: InteractionContext, board: SharedView, asksToEnd = false): Promise<void> =>
  context.answer.update(sharedPost(sharedWords(context, board), board, { asksToEnd }));

const act = async (context: InteractionContext, ref: BoardRef, action: BoardAction): Promise<void> =>
  show(context, await context.player.playShared(tapOf(context, ref), action));

export const sharedBoardControls = {
  sharedMove: (context, ref) => act(context, ref, { kind: 'move', move: unwrap(parseMove(ref.move)) }),
  sharedAutoplay: (context, ref) => act(context, ref, { kind: 'autoplay' }),
  sharedUndo: (context, ref) => act(context, ref, { kind: 'undo' }),
  sharedRedo: (context, ref) => act(context, ref, { kind: 'redo' }),
  sharedRescue: async (context, ref) => show(context, await context.player.goBackShared(tapOf(context, ref))),

  /** The answer is private, so that the buttons stay where they are for the others. */
  sharedWhy({ words, player, answer }, { id, revision }) {
    const board = player.sharedBoard(id);
    if (board.revision !== revision) throw new StaleTap('shared', id);
    return answer.post({ ...whyPost(words, board, player.preferences()), private: true });
  },

  async sharedEnd(context, { choice, ...ref }) {
    const { player } = context;
    if (choice === 'keep') return show(context, player.sharedBoard(ref.id));
    if (!choice) return show(context, player.askToEndShared(tapOf(context, ref)), true);
    return show(context, await player.endShared(tapOf(context, ref), choice));
  },

  sharedDeal: (context, request) => openSharedBoard(context, request),
} satisfies Partial<Handlers>;
