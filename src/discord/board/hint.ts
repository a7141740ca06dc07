import type { Advice, GameView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers } from '../context.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { button } from '../message/post.ts';
import { lockText } from '../message/reasons.ts';
import { lines, sentences } from '../message/text.ts';
import { type BoardOptions, boardPost, happenedIn } from './message.ts';
import { hintWarning } from './stakes.ts';

function optionsFor(words: Words, { moveCount }: GameView, advice: Advice): BoardOptions {
  const { hints } = words.board;
  if (advice.kind === 'move')
    return { hint: advice.move, news: hints.move({ move: namedMove(advice.move) }) };
  if (advice.kind !== 'lost') return { news: hints[advice.kind] };
  const { rescue, move, reason } = advice;
  const news = lines(
    sentences(hints.lost, reason && lockText(words, reason)),
    move
      ? hints.rescueBefore({ turn: rescue + 1, move: namedMove(move) })
      : hints.rescueBy({ count: moveCount - rescue }),
  );
  return { rescue, news, lock: reason?.cards, tone: 'loss' };
}

export const hintControls = {
  async hint({ words, player, answer }, { agreed, ...ref }) {
    const question = !agreed && player.askToHint(ref);
    if (question) {
      const yes = [button(words.board.buttons.showHint, buttonId('hint', { ...ref, agreed: true }), 'main')];
      return answer.update(
        boardPost(words, question.game, { news: hintWarning(words, question.stakes), yes }),
      );
    }
    const { game, advice } = await player.hint(ref);
    return answer.update(boardPost(words, game, { tone: 'hint', ...optionsFor(words, game, advice) }));
  },

  async rescue({ words, player, answer }, ref) {
    const game = await player.act(ref, { kind: 'rewind', cursor: ref.cursor });
    const news = sentences(happenedIn(words, game), words.board.hints.rescued);
    return answer.update(boardPost(words, game, { news, tone: 'hint' }));
  },
} satisfies Partial<Handlers>;
