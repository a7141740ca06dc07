import { claim, type GameRef, ownGame } from '../../play/games.ts';
import { type StartRequest, startGame } from '../../play/start.ts';
import type { Call, Handlers } from '../call.ts';
import { boardPost } from '../messages/board.ts';
import { replacedNote, replaceQuestion } from '../messages/prompts.ts';
import { titleOf } from '../messages/words.ts';
import { note } from '../transport/post.ts';
import { announce } from './turn.ts';

const NEWCOMER_TIP = 'Tip: build each suit down from King to Ace. Rules: `/scorpion help`';

/** `agreed` is the open game that the player has just agreed to give up. */
export async function play(call: Call, request: StartRequest, agreed?: GameRef): Promise<void> {
  const { visit, answer } = call;
  const start = await startGame(visit, request, agreed);
  const { game } = start;
  if (start.kind === 'in-the-way') return answer.post(replaceQuestion(game, request));
  if (start.kind === 'resumed') {
    const board = boardPost(visit, game, { aside: 'You had this deal open already, so here it is.' });
    return answer.post({ ...board, private: game.private || request.private });
  }

  const { replaced, newcomer } = start;
  const overruled =
    request.deal && request.difficulty && 'A deal number has its own difficulty, so yours was not used.';
  if (agreed && replaced) await answer.update(replacedNote(replaced));
  await answer.post(boardPost(visit, game, { aside: overruled ?? (newcomer ? NEWCOMER_TIP : undefined) }));
  if (replaced) await announce(call, replaced);
}

export const startControls = {
  start: (call) => play(call, {}),

  newDeal(call, ref) {
    // Dailies and challenges are private by rule, which says nothing of what the player prefers.
    const { origin, private: wasPrivate } = claim(call.visit, ref);
    return play(call, origin === 'daily' || origin === 'challenge' ? {} : { private: wasPrivate });
  },

  replace: (call, { id, revision, ...request }) => play(call, request, { id, revision }),

  /** From a private question, which a private board can simply take the place of. */
  async resume({ visit, answer }, { id }) {
    const game = ownGame(visit, id);
    if (game.private) return answer.update(boardPost(visit, game));
    await answer.update(note(`${titleOf(game)} is below.`));
    await answer.post(boardPost(visit, game));
  },
} satisfies Partial<Handlers>;
