// A hint names a winning move. If the game is lost, it offers to go back to where it could still be won.
import type { Advice, GameView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers } from '../context.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { button } from '../message/post.ts';
import { type BoardOptions, boardPost } from './message.ts';
import { hintWarning } from './stakes.ts';

function optionsFor({ board: { hints } }: Words, { moveCount }: GameView, advice: Advice): BoardOptions {
  if (advice.kind === 'move')
    return { hint: advice.move, news: hints.move({ move: namedMove(advice.move) }) };
  if (advice.kind !== 'lost') return { news: hints[advice.kind], isHopeless: advice.kind === 'hopeless' };
  const { rescue, move } = advice;
  const count = moveCount - rescue;
  return { rescue, news: move ? hints.lostBy({ count, move: namedMove(move) }) : hints.lost({ count }) };
}

export const hintControls = {
  async hint({ words, player, answer }, { agreed, ...ref }) {
    const question = !agreed && player.askToHint(ref);
    if (question) {
      const yes = button(words.board.buttons.yesHint, buttonId('hint', { ...ref, agreed: true }), 'main');
      return answer.update(
        boardPost(words, question.game, { news: hintWarning(words, question.stakes), yes: [yes] }),
      );
    }
    const { game, advice } = await player.hint(ref);
    return answer.update(boardPost(words, game, optionsFor(words, game, advice)));
  },

  async rescue({ words, player, answer }, ref) {
    const game = await player.act(ref, { kind: 'rewind', cursor: ref.cursor });
    return answer.update(boardPost(words, game, { outlook: 'sure' }));
  },
} satisfies Partial<Handlers>;
