import type { Card } from '../../engine/cards.ts';
import type { Count, Day, Name, OneCard, OneMove, When } from '../values.ts';
import { cardName, moveName } from './cards.ts';
import { cardCount, games, moves } from './format.ts';

export const board = {
  // The heading, which should fit one line of about 45 letters with a player's name.
  progress: ({ joined, of }: { joined: number; of: number }) => `${joined} of ${of}`,
  /** In place of a number that stays secret until the game ends. */
  unnumbered: { easy: 'Easy deal', medium: 'Medium deal', hard: 'Hard deal' },

  // Under More.
  rankings: {
    ranked: 'Ranked, as long as you take no hint.',
    chosen: 'Not ranked, since you chose the deal.',
    shuffled: 'Not ranked, since it is a raw shuffle.',
    challenge: 'Not ranked, since it is a challenge.',
    practice: 'Not ranked, since it is practice.',
    hint: 'Not ranked, since you took a hint.',
    repeat: 'Not ranked, since you had seen this deal.',
    erased: 'Not ranked, since you had seen this deal.',
    late: 'Not ranked, since its day is over.',
  },
  fair: 'This deal needs no luck',
  timeSoFar: ({ time }: { time: string }) => `${time} so far`,
  progressMeans: 'The heading counts cards that lie on the next higher of their suit.',

  /** One line of small print under the heading. `result` is the rival's, as standings give it. */
  duel: {
    against: ({ name }: Name) => `⚔️ Against **${name}**`,
    toBeat: ({ name, result }: Name & { result: string }) => `⚔️ To beat **${name}**: ${result}`,
  },

  verdicts: {
    unknown: 'The solver could not tell if this deal can be won.',
    unwinnable: '⚠️ This deal cannot be won.',
  },
  noLoss: 'Giving it up is no loss.',

  // What has just happened, and what to do next.
  /** On a newcomer's first board. */
  goal: 'Build each suit from King down to Ace.',
  tookBack: ({ move }: OneMove) => `Took back ${moveName(move)}.`,
  tookBackSeveral: ({ count }: Count) => `Took back ${moves(count)}.`,
  /** `count` moves followed that one. */
  tookBackFrom: ({ move, count }: OneMove & Count) =>
    `Took back ${moveName(move)}, and ${moves(count)} after it.`,
  backAtOpening: 'Back at the opening layout.',
  /** What Go back can promise, from the cards that the player has seen. */
  outlooks: {
    sure: 'You can still win from here.',
    likely: 'You can probably win from here.',
    'if-winnable': 'If this deal can be won, it probably can from here.',
  },
  shiftSteers: 'A grey King only steers where the reserve lands.',
  triedMayWin: 'A tried move may still win: vary what follows.',
  dealToGoOn: 'No card can move: deal the reserve.',
  decided: '**Any move wins now.**',
  deadEnd: '🔒 **No moves left.**',
  /** The reason follows. */
  locked: '🔒 **No way to win from here.**',
  /** The reason where there is no lock yet, but every way on has been seen to end in one. */
  shownByTries: 'Earlier tries have shown that.',
  preview: ({ move }: OneMove) => `Preview: ${moveName(move)}.`,
  picked: ({ card }: OneCard) => `Pick a column for ${card}.`,
  /** Each follows a name and the stars that are left, on the heading's one line. */
  starLost: { rewind: 'That rewind cost a star.', hint: 'That hint cost the stars.' },
  askToRestart: '**Restart this deal?** It stays the same game, rewound to its start.',
  movedDown: 'This board has moved further down.',

  /** A last line in small print. */
  asides: {
    wasDeal: ({ deal }: { deal: string }) => `This was Deal #${deal}.`,
    dayOver: 'Late: it earns no standing, points or streak.',
    nextDaily: ({ when }: When & Partial<Day>) => `The next daily starts at ${when}.`,
    newDay: ({ when }: When) => `A new day has begun. This game counts until ${when}.`,
    dailyEnds: ({ when }: When) => `This daily’s end: ${when}.`,
    tournamentClosed: 'This challenge has closed, so this game is not in its standings.',
    tournamentCloses: ({ when }: When) => `Challenge deadline: ${when}.`,
    stale: 'That board was out of date, so nothing moved.',
    over: 'This game is over. If you have another open, `/scorpion resume` brings it back.',
    entry: 'A challenge is open on this deal, so this game is your entry.',
    ownDifficulty: 'A deal number has its own difficulty, so yours was not used.',
    madePrivate: 'Private now. Its earlier board is still public.',
    resumed: 'You had this deal open already, so here it is.',
    fourColours: '`/scorpion settings` has a four-colour deck.',
    alwaysText: '`/scorpion settings` can show every board as text.',
  },

  hints: {
    move: ({ move }: OneMove) => `💡 Try ${moveName(move)}.`,
    lost: ({ count }: Count) => `💡 This game is lost, but it could still be won ${moves(count)} ago.`,
    lostBy: ({ count, move }: OneMove & Count) =>
      `💡 This game was lost ${moves(count)} ago, by ${moveName(move)}.`,
    hopeless: '💡 There is no hint to give: this deal could not be won from the start.',
    unknown: '💡 The solver could not tell if this position can be won. That does not count as a hint.',
  },

  buttons: {
    finish: 'Finish',
    sure: ({ count }: Count) => `Play ${count} sure moves`,
    goBack: 'Go back',
    showBoard: 'Show board',
    tried: ({ label }: { label: string }) => `${label} (tried)`,
    rescue: ({ count }: Count) => `Go back ${moves(count)}`,
    // These four share one line on a phone, which holds about 24 letters in all.
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    more: 'More',
    restart: 'Restart',
    giveUp: 'Give up',
    dare: 'Challenge a friend',
    bottom: 'Move to bottom',
    text: 'Board as text',
    help: 'How to play',
    newDeal: 'New deal',
    yesHint: 'Show hint',
    yesRestart: 'Yes, restart',
    yesGiveUp: 'Yes, give up',
    replace: 'Give up and deal',
    keepPlaying: 'Keep playing',
  },

  menus: {
    pickCard: 'Preview a move',
    card: ({ card, column }: OneCard & { column: number }) => `${card} from column ${column}`,
    cardAndLoad: ({ card, load }: { card: Card; load: number }) =>
      load > 0 ? `${cardName(card)}, carrying ${cardCount(load)}` : cardName(card),
    pickColumnFor: ({ card }: OneCard) => `Move ${card} to column…`,
    column: ({ column }: { column: number }) => `Column ${column}`,
    onto: ({ card }: { card: Card }) => `Onto the ${cardName(card)}`,
    empty: 'Empty',
    /** The range comes first, since a phone cuts the end off. */
    rewind: ({ range }: { range: string }) => `${range}: rewind to before a move`,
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
