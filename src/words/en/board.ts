import type { Card } from '../../engine/cards.ts';
import type { Count, OneCard, OneMove, When } from '../values.ts';
import { cardName, moveName } from './cards.ts';
import { cardCount, games, moves } from './format.ts';

export const board = {
  rankings: {
    ranked: 'Ranked',
    chosen: 'Unranked (chosen deal)',
    shuffled: 'Unranked (raw shuffle)',
    challenge: 'Unranked (challenge)',
    practice: 'Unranked (practice)',
    hint: 'Unranked (hint used)',
    repeat: 'Unranked (deal seen before)',
    erased: 'Unranked (deal seen before)',
    late: 'Unranked (its day is over)',
  },
  verdicts: {
    unknown: 'The solver could not tell if this deal can be won.',
    unwinnable: '⚠️ This deal cannot be won.',
  },
  noLoss: 'Giving it up is no loss.',

  // What has just happened, and what to do next.
  tapACard: 'Tap a card’s button to move it.',
  tookBack: ({ move }: OneMove) => `Took back ${moveName(move)}.`,
  tookBackSeveral: ({ count }: Count) => `Took back ${moves(count)}.`,
  backAtOpening: 'Back at the opening layout.',
  dealToGoOn: 'No card can move: deal the reserve.',
  deadEnd: '**Dead end: no moves left.** Undo, rewind or restart to try another way.',
  picked: ({ card, load }: OneCard & { load: number }) =>
    `Picked ${card}${load > 0 ? ` with ${cardCount(load)} on it` : ''}. Now pick its column.`,
  askToRestart: '**Restart this deal?** It stays the same game, and counts as one rewind.',
  movedDown: 'This board has moved further down.',

  /** A last line in small print. */
  asides: {
    wasDeal: ({ deal }: { deal: string }) => `This was Deal #${deal}.`,
    dayOver: 'That day is over, so this game earns no standing, points or streak.',
    nextDaily: ({ when }: When) => `The next daily comes ${when}.`,
    newDay: ({ when }: When) => `A new day has begun. This game counts until ${when}.`,
    dailyEnds: ({ when }: When) => `Today’s daily ends ${when}.`,
    tournamentClosed: 'The tournament has closed, so this game is not in its standings.',
    tournamentCloses: ({ when }: When) => `The tournament’s close: ${when}.`,
    stale: 'That tap was on an older board and changed nothing. This is the game now.',
    over: 'This game is over. If you have another open, `/scorpion resume` brings it back.',
    entry: 'A challenge is open on this deal, so this game is your entry.',
    ownDifficulty: 'A deal number has its own difficulty, so yours was not used.',
    newcomer: 'Tip: build each suit down from King to Ace. Rules: `/scorpion help`',
    madePrivate:
      'You had this deal open in public. This board is private, but anyone can still see the earlier one.',
    resumed: 'You had this deal open already, so here it is.',
    fourColours: 'Suits hard to tell apart? `/scorpion settings` has a four-colour deck.',
    alwaysText: '`/scorpion settings` can show every board as text.',
  },

  hints: {
    move: ({ move }: OneMove) => `💡 Hint: ${moveName(move)} keeps the game winnable.`,
    lost: '💡 This line cannot be won.',
    rescueBefore: ({ turn, move }: OneMove & { turn: number }) =>
      `**Rescue** goes back to before move ${turn}, ${moveName(move)}, which lost it.`,
    rescueBy: ({ count }: Count) => `**Rescue** goes back ${moves(count)}, to where it could.`,
    hopeless: '💡 There is no hint to give: this deal could not be won from the start.',
    unknown: '💡 The solver could not tell if this position can be won. That does not count as a hint.',
    rescued: 'The game can be won from here.',
  },

  buttons: {
    finish: 'Finish',
    sure: ({ count }: Count) => `Play ${count} sure moves`,
    series: ({ count }: Count) => `Play ${count} without dealing`,
    rescue: 'Rescue',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    more: 'More',
    restart: 'Restart',
    giveUp: 'Give up',
    concede: 'Give up and review',
    dare: 'Challenge a friend',
    bottom: 'Move to bottom',
    text: 'Board as text',
    help: 'How to play',
    newDeal: 'New deal',
    showHint: 'Show hint',
    yesRestart: 'Yes, restart',
    yesGiveUp: 'Yes, give up',
    replace: 'Give up and deal',
    keepPlaying: 'Keep playing',
  },

  menus: {
    pickCard: 'Or pick a card to preview its move',
    card: ({ card, column }: OneCard & { column: number }) => `${card} from column ${column}`,
    cardAndLoad: ({ card, load }: { card: Card; load: number }) =>
      load > 0 ? `${cardName(card)}, carrying ${cardCount(load)}` : cardName(card),
    pickColumn: 'Then pick its column',
    pickColumnFor: ({ card }: OneCard) => `Move ${card} to column…`,
    column: ({ column }: { column: number }) => `Column ${column}`,
    onto: ({ card }: { card: Card }) => `Onto the ${cardName(card)}`,
    empty: 'Empty',
    rewind: ({ range }: { range: string }) => `Rewind to before a move (${range})`,
    turn: ({ turn, label }: { turn: number; label: string }) => `Move ${turn}: ${label}`,
    dealtReserve: 'Dealt the reserve.',
    kingMoved: 'King to an empty column.',
  },

  resume: {
    none: 'You have no open game here.',
    several: ({ count }: Count) => `You have ${games(count)} open here.`,
    pick: 'Pick one to resume',
    challenge: 'Challenge',
    practice: 'Practice',
    private: 'Private',
    public: 'Public',
    below: 'Your game is below.',
  },
};
