// The words above the board.
import { cardLabel } from '../../engine/cards.ts';
import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { Step } from '../../engine/rules.ts';
import type { Turn } from '../../play/actions.ts';
import { isRanked } from '../../play/ranking.ts';
import type { Game } from '../../play/records.ts';
import { safeName } from '../transport/names.ts';
import {
  capitalised,
  consequences,
  dotted,
  duration,
  lines,
  listOf,
  moveWords,
  plural,
  sentences,
  titleOf,
} from './words.ts';

const UNRANKED_ORIGINS: Partial<Record<Game['origin'], string>> = {
  chosen: 'chosen deal',
  shuffled: 'raw shuffle',
  challenge: 'challenge',
};

function rankingOf(game: Game): string {
  if (isRanked(game)) return 'Ranked';
  return `Unranked (${UNRANKED_ORIGINS[game.origin] ?? (game.taint === 'hint' ? 'hint used' : 'deal seen before')})`;
}

/** Whether a raw shuffle can be won is its player's to find out, so nothing of its grade shows till the end. */
const keepsGrade = ({ origin, status }: Game): boolean => origin === 'shuffled' && status === 'open';

export function heading(name: string, game: Game): string {
  const difficulty = keepsGrade(game) ? 'any' : game.difficulty;
  return lines(
    dotted(`**${safeName(name)}**`, titleOf(game), difficulty && capitalised(difficulty)),
    dotted(rankingOf(game), plural(game.history.cursor, 'move'), plural(game.rewinds, 'rewind')),
  );
}

export function verdictLine(game: Game): string | undefined {
  if (game.verdict === 'winnable' || game.status === 'won' || keepsGrade(game)) return undefined;
  if (game.verdict === 'unknown')
    return 'The solver could not tell if this deal can be won, so it never counts as a loss.';
  return '⚠️ This deal cannot be won, so it does not count as a loss.';
}

export function endingOf(game: Game): string {
  if (game.status === 'won') return `🏆 **You won!** Time ${duration(game.activeMs)}.`;
  if (!game.touched) return 'Given up before any move, so it does not count.';
  return `Given up, with ${game.joined} of ${JOINS_TO_WIN} cards joined in suit.`;
}

/** What some moves just made did. */
export function newsOf(game: Game, steps: readonly Step[]): string {
  const [first] = steps;
  if (!first) return 'Tap a card’s button to move it.';
  if (first.move === 'deal') {
    return sentences(`Dealt ${listOf(game.history.opening.reserve.map(cardLabel))}.`, consequences(steps));
  }
  const moves = steps.length > 1 ? `Played ${steps.length} forced moves.` : `Moved ${moveWords(first.move)}.`;
  return sentences(moves, consequences(steps));
}

/** Names no card that the rewind has hidden again. */
export function rewindNews({ game: { history }, from }: Turn): string {
  const undone = history.moves[history.cursor];
  if (undone && from === history.cursor + 1) return `Took back ${moveWords(undone)}.`;
  if (history.cursor === 0) return 'Back at the opening layout.';
  return `Took back ${plural(from - history.cursor, 'move')}.`;
}
