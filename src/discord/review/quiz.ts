// A review asks "What would you play?" at each key moment. This file words and pictures the answer, and why a
// move there loses.

import { cardLabel } from '../../engine/cards.ts';
import type { View } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { Answer, Loss, Preferences } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { namedMove } from '../message/moves.ts';
import { keptWinText, lockMarks, lockText, whyText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';

export const pickLabel = (words: Words, move: Move): string =>
  move === 'deal' ? words.cards.dealReserve : cardLabel(move.card);

const pickOf = (words: Words, move: Move): { pick: string } => ({
  pick: move === 'deal' ? words.review.quiz.reserve : cardText(move.card),
});

function ratingOf({ picked, moves: [best] }: Answer): keyof Words['review']['quiz']['verdicts'] {
  const { loses, isRisky, chance = 1 } = picked;
  if (!loses) return isRisky ? 'lucky' : 'fine';
  if (isRisky) return 'mistake';
  return chance < (best?.chance ?? 0) ? 'close-call' : 'bad-luck';
}

/**
 * Says that the picture shows some cards that were face down. The text board lists those cards itself, and
 * needs no note.
 */
const revealedText = (words: Words, loss: Loss | undefined, { textBoard }: Preferences): string =>
  smallPrint(!textBoard && loss?.reason?.revealed.flat().some(Boolean) && words.review.quiz.revealed);

const deepText = (words: Words, { keptWin }: Loss): string =>
  sentences(lockText(words, undefined), keptWinText(words, keptWin));

function lossText(words: Words, { picked }: Answer, loss: Loss): string {
  if (picked.loses && !loss.reason) return deepText(words, loss);
  const other = !picked.loses && words.review.wouldLose({ move: namedMove(loss.move) });
  return smallPrint(sentences(other, lockText(words, loss.reason)));
}

export function answerText(words: Words, answer: Answer, preferences: Preferences): string {
  const { picked, moves, loss } = answer;
  const said = words.review.quiz;
  const risks = moves.flatMap(({ move, chance, wasPlayed }) =>
    chance === undefined ? [] : said.risk({ ...pickOf(words, move), risk: 1 - chance, wasPlayed }),
  );
  return lines(
    said.verdicts[ratingOf(answer)](pickOf(words, picked.move)),
    smallPrint(risks.length > 0 && said.risks({ risks })),
    loss && lossText(words, answer, loss),
    revealedText(words, loss, preferences),
  );
}

export function whyLossText(words: Words, loss: Loss, preferences: Preferences): string {
  const { move, reason } = loss;
  const said = words.review.quiz;
  const heading = move === 'deal' ? said.whyDeal : said.why(pickOf(words, move));
  return lines(
    reason ? whyText(words, reason, heading) : lines(heading, deepText(words, loss)),
    revealedText(words, loss, preferences),
  );
}

/**
 * Shows the stuck cards if the loss has a reason. Otherwise it shows `view`, the position that was asked
 * about, and marks the picked move, or the winning one if the picked move loses.
 */
export function answerScene(view: View, { picked, loss }: Answer): Scene {
  const reason = loss?.reason;
  if (reason)
    return {
      view: reason.view,
      revealed: reason.revealed,
      ...lockMarks(reason),
      frozen: true,
      isCropped: true,
    };
  return {
    view,
    focus:
      picked.loses && loss
        ? { kind: 'hint', moves: [loss.keptWin] }
        : { kind: 'picked', moves: [picked.move] },
    frozen: true,
  };
}
