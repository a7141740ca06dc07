// What every page of a review has.
import type { ReviewPage, ReviewView } from '../../play/index.ts';
import { buttonId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { type Button, type ButtonTone, button } from '../transport/post.ts';
import { dotted, titleOf } from '../words.ts';

export const reviewHeading = ({ game, rival }: ReviewView): string =>
  dotted('**Review**', rival !== undefined && `${safeName(rival)}’s game`, titleOf(game.title));

/** `name` tells it from other buttons that lead to the same spot. It is disabled on that spot. */
export function goButton(
  { game, spot }: ReviewView,
  name: string,
  label: string,
  to: Partial<ReviewPage>,
  tone: ButtonTone = 'plain',
): Button {
  const target = { ...spot, ...to };
  const isHere = target.track === spot.track && target.step === spot.step;
  return button(label, buttonId('lesson', { button: name, id: game.id, ...target }), tone, !isHere);
}

export function lessonButtons(review: ReviewView): (Button | undefined)[] {
  const loss = review.analysis.losses[review.spot.loss];
  return [
    loss && goButton(review, 'loss', 'Losing move', { track: 'loss', step: 0 }, 'danger'),
    loss?.reason && goButton(review, 'why', 'Why', { track: 'why', step: loss.reason.moves.length }),
    loss && goButton(review, 'win', 'Better move', { track: 'win', step: 0 }, 'good'),
  ];
}
