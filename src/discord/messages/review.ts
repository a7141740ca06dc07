import { seek } from '../../engine/history.ts';
import { formatMove } from '../../engine/notation.ts';
import { preferencesOf } from '../../play/account.ts';
import type { Review } from '../../play/assist.ts';
import type { Visit } from '../../play/context.ts';
import type { Game } from '../../play/records.ts';
import type { Scene } from '../../render/scene.ts';
import { buttonId } from '../transport/custom-id.ts';
import { type Button, button, buttonRows, type Post } from '../transport/post.ts';
import { newsOf } from './board-text.ts';
import { withBoard } from './picture.ts';
import { tableOf } from './table.ts';
import { dotted, lines, moveWords, titleOf } from './words.ts';

/** Where a review stands. `better` shows the move that would have kept the win, in place of the one made. */
export interface Spot {
  readonly cursor: number;
  readonly better: boolean;
}

/** A review opens on what matters most: the mistake, the way on, or else the start. */
export function firstSpot({ history }: Game, review: Review): Spot {
  const cursor =
    review.kind === 'mistake' ? review.at : review.kind === 'alive' && review.next ? history.cursor : 0;
  return { cursor, better: false };
}

function findingOf({ history }: Game, review: Review): string {
  if (review.kind === 'hopeless')
    return 'This deal could not be won from the start. No move of yours lost it.';
  if (review.kind === 'unknown') return 'The solver could not tell where, or whether, this game was lost.';
  if (review.kind === 'alive') {
    return review.next
      ? `The game could still be won when it ended, by ${moveWords(review.next)}.`
      : 'Every move kept the win. Step through them below.';
  }
  const made = history.moves[review.at] ?? 'deal';
  return `**Move ${review.at + 1}, ${moveWords(made)}, lost the game.** The win was there with ${moveWords(review.better)}.`;
}

function focusOf({ history }: Game, review: Review, { cursor, better }: Spot): Scene['focus'] {
  if (review.kind === 'alive' && review.next && cursor === history.cursor)
    return { kind: 'hint', moves: [review.next] };
  if (review.kind !== 'mistake' || cursor !== review.at) return undefined;
  return better
    ? { kind: 'hint', moves: [review.better] }
    : { kind: 'mistake', moves: history.moves.slice(cursor, cursor + 1) };
}

export function reviewPost(visit: Visit, game: Game, review: Review, spot: Spot): Post {
  const { cursor } = spot;
  const last = game.history.cursor;
  const table = tableOf(seek(game.history, cursor));
  const focus = focusOf(game, review, spot);

  // The finding travels in each button, so that stepping never waits for the solver.
  const advised =
    review.kind === 'mistake' ? review.better : review.kind === 'alive' ? review.next : undefined;
  const at = review.kind === 'mistake' ? review.at : undefined;
  const finding = { ...game, finding: review.kind, at, move: advised && formatMove(advised) };
  const go = (
    label: string,
    to: number,
    enabled: boolean,
    style: 'plain' | 'danger' | 'good' = 'plain',
  ): Button => {
    const fields = {
      ...finding,
      button: label.toLowerCase().replace(/\W/g, ''),
      cursor: to,
      better: style === 'good',
    };
    return button(label, buttonId('step', fields), style, enabled);
  };

  const shown = focus?.moves[0]
    ? `Marked: ${moveWords(focus.moves[0])}.`
    : cursor > 0 && newsOf(game, table.steps.slice(-1));
  const content = lines(
    dotted(
      '**Review**',
      titleOf(game),
      cursor === 0 ? 'the opening layout' : `after move ${cursor} of ${last}`,
    ),
    findingOf(game, review),
    shown || 'No move made yet.',
  );
  return {
    ...withBoard(content, { ...table.scene, focus, frozen: true }, preferencesOf(visit)),
    rows: [
      ...buttonRows(
        go('Start', 0, cursor > 0),
        go('Previous', Math.max(0, cursor - 1), cursor > 0),
        go('Next', Math.min(last, cursor + 1), cursor < last),
        go('End', last, cursor < last),
      ),
      ...buttonRows(
        at !== undefined && go('Losing move', at, focus?.kind !== 'mistake', 'danger'),
        at !== undefined && go('Better move', at, focus?.kind !== 'hint', 'good'),
      ),
    ],
    private: true,
  };
}
