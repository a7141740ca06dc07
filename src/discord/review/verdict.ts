// A review opens on its verdict, which this file makes.
import { isLosing, type ReviewView, type VerdictPage } from '../../play/index.ts';
import type { Focus } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, type Post } from '../message/post.ts';
import { keptWinText } from '../message/reasons.ts';
import { lines, smallPrint, timestamp } from '../message/text.ts';
import { momentWhyButton } from './moment.ts';
import { goButton, practiseButton, reviewHeading, reviewRows } from './navigation.ts';
import { causeOf, turnRiskText } from './ratings.ts';

function storyOf(words: Words, { finding, turn, avoided, finish }: VerdictPage): string {
  const said = words.review;
  const verdict = finding === 'lost' ? turn && said.lost[causeOf(turn)] : said.findings[finding];
  if (!turn) return lines(verdict, finish && keptWinText(words, finish));
  const played = (finding === 'lost' ? said.lostBy : said.mattered)({
    turn: turn.cursor + 1,
    move: namedMove(turn.move),
  });
  return lines(
    verdict,
    played,
    smallPrint(avoided ? said.wouldLose({ move: namedMove(avoided) }) : turnRiskText(words, turn)),
  );
}

function focusOf({ turn, finish }: VerdictPage): Focus | undefined {
  if (turn) return { kind: isLosing(turn) ? 'mistake' : 'picked', moves: [turn.move] };
  return finish && { kind: 'hint', moves: [finish] };
}

/**
 * The main button leads to why the move lost, or to the win that was still there, or else to the first key
 * moment.
 */
function mainButton(words: Words, review: ReviewView, { turn, moment, finish }: VerdictPage): Button | false {
  const { buttons } = words.review;
  if (turn && moment !== undefined && isLosing(turn))
    return momentWhyButton(words, review, moment, turn.move);
  if (finish && !review.sealedUntil)
    return goButton(review, 'finish', buttons.finish, { kind: 'finish' }, 'main');
  return review.moments.length > 0 && goButton(review, 'moment', buttons.moments, { kind: 'moment' }, 'main');
}

export function verdictPost(words: Words, review: ReviewView, content: VerdictPage): Post {
  const { traps, sealedUntil, preferences } = review;
  const { view, finding } = content;
  // A phone has no room for another line, so this replaces the deal's name in the heading.
  const opens = sealedUntil ? words.review.restOpens({ when: timestamp(sealedUntil, 't') }) : undefined;
  const text = lines(
    reviewHeading(words, review, opens),
    storyOf(words, content),
    smallPrint(traps && words.review.traps(traps)),
  );
  const picture = boardPicture(words, { view, focus: focusOf(content), frozen: true }, preferences);
  return {
    ...illustrated(text, picture, preferences),
    rows: reviewRows(words, review, [
      mainButton(words, review, content),
      review.canShare && button(words.common.share, buttonId('sharePast', review), 'good'),
      review.hasParting && goButton(review, 'parted', words.review.pages.parted, { kind: 'parted' }),
      !review.isWon && finding !== 'hopeless' && practiseButton(words, review),
      traps && goButton(review, 'traps', words.review.buttons.traps, { kind: 'trap' }),
    ]),
    private: true,
  };
}
