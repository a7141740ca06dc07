import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import { type BoardAction, type BoardRef, Refusal } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import { boardText } from '../../render/text.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { button, note } from '../message/post.ts';
import { lines, smallPrint } from '../message/text.ts';
import { heading, starsInReach } from './asides.ts';
import { boardPost } from './message.ts';
import { movesOf, onlyMoveOf } from './move-rows.ts';
import { finishButton, whyPanel } from './panels.ts';
import { leavingWarning } from './stakes.ts';
import { showTurn } from './turn.ts';
import { whyPost } from './why.ts';

const act = (context: InteractionContext, ref: BoardRef, action: BoardAction): Promise<void> =>
  showTurn(context, context.player.act(ref, action));

export const boardControls = {
  move: (context, ref) => act(context, ref, { kind: 'move', move: unwrap(parseMove(ref.move)) }),
  autoplay: (context, ref) => act(context, ref, { kind: 'autoplay' }),
  undo: (context, ref) => act(context, ref, { kind: 'undo' }),
  redo: (context, ref) => act(context, ref, { kind: 'redo' }),
  rewind: (context, ref) => act(context, ref, { kind: 'rewind', cursor: ref.cursor }),

  async goBack({ words, player, answer }, ref) {
    const { game, outlook } = await player.goBack(ref);
    const options = outlook ? { outlook } : { news: words.refusals.because['no-way-back'], isHopeless: true };
    return answer.update(boardPost(words, game, options));
  },

  why({ words, player, answer }, ref) {
    const game = player.openBoard(ref);
    const why = whyPost(words, game, game.viewer.preferences);
    return answer.update({ ...why, rows: whyPanel(words, game), private: game.private, subject: game.id });
  },

  board: ({ words, player, answer }, ref) => answer.update(boardPost(words, player.board(ref))),
  more: ({ words, player, answer }, ref) =>
    answer.update(boardPost(words, player.openBoard(ref), { more: true })),

  pick({ words, player, answer }, { card, ...ref }) {
    const game = player.openBoard(ref);
    if (movesOf(game, card).length === 0) throw new Refusal('illegal-move');
    const only = onlyMoveOf(game, card);
    const news = only
      ? words.board.preview({ move: namedMove(only) })
      : words.board.picked({ card: cardText(card) });
    return answer.update(boardPost(words, game, { picked: card, news }));
  },

  restart(context, { agreed, ...ref }) {
    const { words, player, answer } = context;
    if (agreed) return act(context, ref, { kind: 'rewind', cursor: 0 });
    const yes = [
      button(words.board.buttons.yesRestart, buttonId('restart', { ...ref, agreed: true }), 'danger'),
    ];
    return answer.update(boardPost(words, player.openBoard(ref), { news: words.board.askToRestart, yes }));
  },

  giveUp(context, { agreed, ...ref }) {
    const { words, player, answer } = context;
    if (agreed) return showTurn(context, player.giveUp(ref));
    const question = player.askToGiveUp(ref);
    const { game } = question;
    const yes = [
      finishButton(words, game, 'autoplay'),
      button(words.board.buttons.yesGiveUp, buttonId('giveUp', { ...ref, agreed: true }), 'danger'),
    ];
    const news = leavingWarning(words, question, words.stakes.askToGiveUp);
    return answer.update(boardPost(words, game, { news, yes }));
  },

  async bottom({ words, player, answer }, ref) {
    const game = player.board(ref);
    // The old board is replaced with a note only after the new one is posted, so that a failure cannot leave
    // the player with neither.
    await answer.acknowledge();
    await answer.post({ ...boardPost(words, game), private: game.private || answer.isPrivate });
    await answer.update({ content: smallPrint(words.board.movedDown) });
  },

  text({ words, player, answer }, ref) {
    const game = player.board(ref);
    return answer.post(
      note(
        lines(
          heading(words, game),
          boardText(words, { ...game.table, stars: starsInReach(game) }),
          smallPrint(words.board.asides.alwaysText),
        ),
      ),
    );
  },
} satisfies Partial<Handlers>;
