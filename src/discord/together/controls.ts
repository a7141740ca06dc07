import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import {
  type BoardAction,
  type SharedRef,
  type SharedTap,
  TAKE_BACKS,
  type TapResult,
} from '../../play/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { note } from '../message/post.ts';
import { timestamp } from '../message/text.ts';
import { sharedPost, sharedWords } from './message.ts';
import { playTogether } from './start.ts';

/** Both times are Discord's, so a slow upload of the last board does not count as time to read it. */
function tapOf({ interaction }: InteractionContext, { id, revision }: SharedRef): SharedTap {
  const tapped = interaction.isMessageComponent() ? interaction.message : undefined;
  const editedAt = tapped?.editedTimestamp;
  return {
    id,
    revision,
    message: tapped?.id,
    shownMs: editedAt ? interaction.createdTimestamp - editedAt : undefined,
  };
}

function show(context: InteractionContext, result: TapResult): Promise<void> {
  const { words, answer } = context;
  const { together } = words;
  switch (result.kind) {
    case 'board':
    case 'question':
      return answer.update(
        sharedPost(sharedWords(context, result.board), result.board, {
          asksToEnd: result.kind === 'question',
        }),
      );
    // A private line would push the board up this player's screen, and the board says who was first.
    case 'overtaken':
      return answer.acknowledge();
    case 'not-in-charge':
      return answer.post(note(together.notInCharge({ when: timestamp(result.idleAt, 'R') })));
    case 'too-far-back':
      return answer.post(note(together.tooFarBack({ count: TAKE_BACKS })));
    case 'own-game':
      return answer.post(note(together.ownGame));
    case 'no-way-back':
      return answer.post(note(together.noWayBack));
  }
}

const act = async (context: InteractionContext, ref: SharedRef, action: BoardAction): Promise<void> =>
  show(context, await context.player.playShared(tapOf(context, ref), action));

export const togetherControls = {
  sharedMove: (context, ref) => act(context, ref, { kind: 'move', move: unwrap(parseMove(ref.move)) }),
  sharedAutoplay: (context, ref) => act(context, ref, { kind: 'autoplay' }),
  sharedUndo: (context, ref) => act(context, ref, { kind: 'undo' }),
  sharedRedo: (context, ref) => act(context, ref, { kind: 'redo' }),
  sharedRescue: async (context, ref) => show(context, await context.player.rescueShared(tapOf(context, ref))),

  async sharedEnd(context, { choice, ...ref }) {
    const { player } = context;
    if (choice === 'keep') return show(context, { kind: 'board', board: player.sharedBoard(ref.id) });
    return show(context, await player.endShared(tapOf(context, ref), choice));
  },

  sharedDeal: (context, request) => playTogether(context, request),
} satisfies Partial<Handlers>;
