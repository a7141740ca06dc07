import {
  after,
  type Board,
  cardOf,
  columnOf,
  DEAL,
  FLOOR,
  isFaceDown,
  isFloor,
  isJoined,
  isKing,
  isWon,
  LIFTED,
  type Play,
  parentOf,
  playOf,
  targetOf,
  under,
} from './board.ts';

/** The legal play that does here what `play` did on another board; 'done' if it needs no doing. */
function likeness(board: Board, play: Play): Play | 'done' | undefined {
  if (play === DEAL) return board.dealt ? 'done' : play;
  const card = cardOf(play);
  if (isKing(card) ? under(board, card) === LIFTED : isJoined(board, card)) return 'done';
  if (isFaceDown(board, card) || (!board.dealt && board.reserve.includes(card))) return undefined;
  if (isKing(card)) {
    if (board.tops.includes(FLOOR + targetOf(play))) return play;
    if (isFloor(under(board, card))) return 'done';
    const empty = board.tops.findIndex(isFloor);
    return empty < 0 ? undefined : playOf(card, empty);
  }
  if (!board.dealt && board.reserve.includes(parentOf(card))) return undefined;
  const to = board.tops.indexOf(parentOf(card));
  return to < 0 || to === columnOf(board, card) ? undefined : playOf(card, to);
}

/**
 * Whether a line that wins a neighbouring board wins this one too, with each play put off until it is legal.
 * Most moves only change the order of a win, and this shows it far faster than a search. False proves nothing.
 */
export function stillWins(start: Board, line: readonly Play[]): boolean {
  const left = [...line];
  let board = start;
  for (let index = 0; index < left.length; index++) {
    const play = likeness(board, left[index] as Play);
    if (play === undefined) continue;
    if (play !== 'done') board = after(board, play);
    left.splice(index, 1);
    index = -1;
  }
  return isWon(board);
}
