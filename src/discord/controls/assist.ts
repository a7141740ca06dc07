import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import { giveUp, rewind } from '../../play/actions.ts';
import {
  type Advice,
  claimForReview,
  hintCost,
  type Review,
  reviewGame,
  takeHint,
} from '../../play/assist.ts';
import { claimOpen, type GameRef } from '../../play/games.ts';
import type { Game } from '../../play/records.ts';
import type { Call, Handlers } from '../call.ts';
import { boardPost, type Showing } from '../messages/board.ts';
import { rewindNews } from '../messages/board-text.ts';
import { firstSpot, reviewPost } from '../messages/review.ts';
import { moveWords, plural } from '../messages/words.ts';
import { buttonId, type Fields } from '../transport/custom-id.ts';
import { button } from '../transport/post.ts';
import { showTurn } from './turn.ts';

const HINT_WARNINGS = {
  ranking: '**A hint makes this game unranked**, and ends your streak. Undo is always free.',
  standing: '**A hint puts you behind every win without one** in this challenge. Undo keeps your game clean.',
};

function showingOf({ history }: Game, advice: Advice): Showing {
  switch (advice.kind) {
    case 'move':
      return { hint: advice.move, news: `💡 Hint: ${moveWords(advice.move)} keeps the game winnable.` };
    case 'lost': {
      const distance = plural(history.cursor - advice.rescue, 'move');
      return {
        rescue: advice.rescue,
        news: `💡 This line cannot be won. **Rescue** goes back ${distance}, to where it could.`,
      };
    }
    case 'hopeless':
      return { news: '💡 There is no hint to give: this deal could not be won from the start.' };
    case 'unknown':
      return {
        news: '💡 The solver could not tell if this position can be won. That does not count as a hint.',
      };
  }
}

async function review({ visit, answer }: Call, ref: GameRef): Promise<void> {
  const { game, review } = await reviewGame(visit, ref);
  await answer.post(reviewPost(visit, game, review, firstSpot(game, review)));
}

function reviewIn({ finding, at, move }: Fields<'step'>): Review {
  const advised = move ? unwrap(parseMove(move)) : undefined;
  if (finding === 'alive') return { kind: finding, next: advised };
  if (finding !== 'mistake') return { kind: finding };
  return advised && at !== undefined ? { kind: finding, at, better: advised } : { kind: 'unknown' };
}

export const assistControls = {
  async hint({ visit, answer }, { agreed, ...ref }) {
    const asked = claimOpen(visit, ref);
    const cost = agreed ? undefined : hintCost(visit, asked);
    if (cost) {
      const yes = button('Show hint', buttonId('hint', { ...ref, agreed: true }), 'main');
      return answer.update(
        boardPost(visit, asked, { news: HINT_WARNINGS[cost], answers: { yes, no: 'Cancel' } }),
      );
    }
    const { game, advice } = await takeHint(visit, ref);
    return answer.update(boardPost(visit, game, showingOf(game, advice)));
  },

  async rescue({ visit, answer }, ref) {
    const turn = await rewind(visit, ref, ref.cursor);
    return answer.update(
      boardPost(visit, turn.game, { news: `${rewindNews(turn)} The game can be won from here.` }),
    );
  },

  async concede(call, ref) {
    const turn = giveUp(call.visit, ref);
    await showTurn(call, turn);
    await review(call, (await turn).game);
  },

  review,
  step: ({ visit, answer }, fields) =>
    answer.update(reviewPost(visit, claimForReview(visit, fields), reviewIn(fields), fields)),
} satisfies Partial<Handlers>;
