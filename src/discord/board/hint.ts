// Solver help: a hint, and going back to the move that lost.
import type { Advice, BoardRef, GameView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { button, type Post } from '../message/post.ts';
import { sentences } from '../message/text.ts';
import { type BoardOptions, boardPost } from './message.ts';
import { hintWarning } from './stakes.ts';
import { happenedIn } from './story.ts';

function optionsFor({ board: { hints } }: Words, { moveCount }: GameView, advice: Advice): BoardOptions {
  if (advice.kind === 'move')
    return { hint: advice.move, news: hints.move({ move: namedMove(advice.move) }) };
  if (advice.kind !== 'lost') return { news: hints[advice.kind] };
  const { rescue, move } = advice;
  const count = moveCount - rescue;
  return { rescue, news: move ? hints.lostBy({ count, move: namedMove(move) }) : hints.lost({ count }) };
}

/** The question to ask first, if help would cost anything. */
function questionFor(
  { words, player }: InteractionContext,
  control: 'hint' | 'trace',
  { agreed, ...ref }: BoardRef & { agreed: boolean },
): Post | undefined {
  const question = !agreed && player.askToHint(ref);
  if (!question) return undefined;
  const yes = button(words.board.agreeTo[control], buttonId(control, { ...ref, agreed: true }), 'main');
  const news = hintWarning(words, words.stakes.askFor[control], question.stakes);
  return boardPost(words, question.game, { news, yes: [yes] });
}

export const hintControls = {
  async hint(context, ref) {
    const { words, player, answer } = context;
    const question = questionFor(context, 'hint', ref);
    if (question) return answer.update(question);
    const { game, advice } = await player.hint(ref);
    return answer.update(boardPost(words, game, optionsFor(words, game, advice)));
  },

  async trace(context, ref) {
    const { words, player, answer } = context;
    const question = questionFor(context, 'trace', ref);
    if (question) return answer.update(question);
    const { game, advice } = await player.backToTheLoss(ref);
    if (advice.kind !== 'lost') return answer.update(boardPost(words, game, optionsFor(words, game, advice)));
    const { hints } = words.board;
    const { move } = advice;
    const news = move
      ? hints.lostHere({ move: namedMove(move) })
      : sentences(happenedIn(words, game), hints.rescued);
    return answer.update(boardPost(words, game, { news, mistake: move }));
  },

  async rescue({ words, player, answer }, ref) {
    const game = await player.act(ref, { kind: 'rewind', cursor: ref.cursor });
    const news = sentences(happenedIn(words, game), words.board.hints.rescued);
    return answer.update(boardPost(words, game, { news }));
  },
} satisfies Partial<Handlers>;
