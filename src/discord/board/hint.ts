import type { Advice, GameView } from '../../play/index.ts';
import type { Handlers } from '../context.ts';
import { lockWords } from '../review/reasons.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button } from '../transport/post.ts';
import { lines, moveWords, plural } from '../words.ts';
import { type BoardOptions, boardPost, happenedIn } from './message.ts';
import { hintWarning } from './stakes.ts';

function optionsFor({ moveCount }: GameView, advice: Advice): BoardOptions {
  switch (advice.kind) {
    case 'move':
      return { hint: advice.move, news: `💡 Hint: ${moveWords(advice.move)} keeps the game winnable.` };
    case 'lost': {
      const { rescue, move, reason } = advice;
      const news = lines(
        reason ? `💡 This line cannot be won: ${lockWords(reason)}` : '💡 This line cannot be won.',
        move
          ? `**Rescue** goes back to before move ${rescue + 1}, ${moveWords(move)}, which lost it.`
          : `**Rescue** goes back ${plural(moveCount - rescue, 'move')}, to where it could.`,
      );
      return { rescue, news, lock: reason?.cards, tone: 'loss' };
    }
    case 'hopeless':
      return { news: '💡 There is no hint to give: this deal could not be won from the start.' };
    case 'unknown':
      return {
        news: '💡 The solver could not tell if this position can be won. That does not count as a hint.',
      };
  }
}

export const hintControls = {
  async hint({ player, answer }, { agreed, ...ref }) {
    const question = !agreed && player.askToHint(ref);
    if (question) {
      const yes = [button('Show hint', buttonId('hint', { ...ref, agreed: true }), 'main')];
      return answer.update(boardPost(question.game, { news: hintWarning(question.stakes), yes }));
    }
    const { game, advice } = await player.hint(ref);
    return answer.update(boardPost(game, { tone: 'hint', ...optionsFor(game, advice) }));
  },

  async rescue({ player, answer }, ref) {
    const game = await player.act(ref, { kind: 'rewind', cursor: ref.cursor });
    return answer.update(
      boardPost(game, { news: `${happenedIn(game)} The game can be won from here.`, tone: 'hint' }),
    );
  },
} satisfies Partial<Handlers>;
