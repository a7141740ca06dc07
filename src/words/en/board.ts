import type { Card } from '../../engine/cards.ts';
import { capitalised } from '../format.ts';
import type { Count, Name, OneCard, OneMove, When } from '../values.ts';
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
    shuffled: 'Not ranked, since it is a random shuffle.',
    challenge: 'Not ranked, since it is a challenge.',
    practice: 'Not ranked, since it is practice.',
    hint: 'Not ranked, since you took a hint.',
    repeat: 'Not ranked, since you had seen this deal.',
    erased: 'Not ranked, since you had seen this deal.',
    late: 'Not ranked, since this daily has closed.',
  },
  fair: 'This deal needs no luck',
  timeSoFar: ({ time }: { time: string }) => `${time} so far`,
  progressMeans: 'The heading counts the cards that lie on the next higher card of their suit.',

  /** One line of small print under the heading. `result` is the rival's, as standings give it. */
  duel: {
    against: ({ name }: Name) => `⚔️ Against **${name}**`,
    toBeat: ({ name, result }: Name & { result: string }) => `⚔️ To beat **${name}**: ${result}`,
  },

  verdicts: {
    unknown: 'I could not work out whether this deal can be won.',
    unwinnable: '⚠️ This deal cannot be won.',
  },
  noLoss: 'Giving up will not count as a loss.',

  // What has just happened, and what to do next.
  /** On a newcomer's first board. */
  goal: 'Build each suit from King down to Ace.',
  tookBack: ({ move }: OneMove) => `Took back ${moveName(move)}.`,
  tookBackSeveral: ({ count }: Count) => `Took back ${moves(count)}.`,
  /** `count` moves followed that one. */
  tookBackFrom: ({ move, count }: OneMove & Count) =>
    `Took back ${moveName(move)}, and ${moves(count)} after it.`,
  backAtOpening: 'You are back at the start.',
  /** What Go back can promise, from the cards that the player has seen. */
  outlooks: {
    sure: 'You can still win from here.',
    likely: 'You can probably win from here.',
    'if-winnable': 'If this deal can be won, it probably can from here.',
  },
  shiftSteers: 'A grey King only changes where the reserve goes.',
  triedMayWin: 'A tried move may win if you go on differently.',
  dealToGoOn: 'No card can move, so deal the reserve.',
  decided: '**Any move wins now.**',
  deadEnd: '🔒 **No moves left.**',
  /** The reason follows. */
  locked: '🔒 **No way to win from here.**',
  /** The reason where there is no lock yet, but every way on has been seen to end in one. */
  shownByTries: 'Earlier tries showed that every move loses.',
  preview: ({ move }: OneMove) => `Preview: ${moveName(move)}.`,
  picked: ({ card }: OneCard) => `Pick a column for ${card}.`,
  /** Each follows a name and the stars that are left, on the heading's one line. */
  starLost: { rewind: 'That rewind cost a star.', hint: 'That hint cost your stars.' },
  askToRestart: '**Restart this deal?** It is still the same game, with every move taken back.',
  movedDown: 'This board has moved further down.',

  /** A last line in small print. */
  asides: {
    wasDeal: ({ deal }: { deal: string }) => `This was Deal #${deal}.`,
    dayOver: 'It is too late for a place, points or a streak.',
    nextDaily: ({ when }: When) => `The next daily starts at ${when}.`,
    newDay: ({ when }: When) => `A new day has begun. This game counts until ${when}.`,
    dailyEnds: ({ when }: When) => `This daily runs until ${when}.`,
    tournamentClosed: 'This challenge has closed, so this game is not in its standings.',
    tournamentCloses: ({ when }: When) => `The challenge runs until ${when}.`,
    stale: 'That board was out of date, so nothing moved.',
    over: 'This game is over. If you have another open, `/scorpion resume` brings it back.',
    entry: 'There is a challenge on this deal, and this game counts for it.',
    ownDifficulty: 'The deal number sets the difficulty, so I ignored the one you chose.',
    madePrivate: 'It’s private now, but the old board stays public.',
    resumed: 'You had this deal open already, so here it is.',
    fourColours: '`/scorpion settings` has a four-colour deck.',
    alwaysText: '`/scorpion settings` can show every board as text.',
  },

  hints: {
    move: ({ move }: OneMove) => `💡 Try ${moveName(move)}.`,
    lost: ({ count }: Count) => `💡 This game is lost, but it could still be won ${moves(count)} ago.`,
    lostBy: ({ count, move }: OneMove & Count) =>
      `💡 ${capitalised(moveName(move))} lost this game, ${moves(count)} ago.`,
    hopeless: '💡 I have no hint, since this deal could never be won.',
    unknown: '💡 I could not work out whether you can still win. This does not count as a hint.',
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
    /** `range` is the moves that this menu lists, such as 26–50. A phone cuts off all past about 30 letters. */
    rewind: ({ range }: { range: string }) => `Rewind to a move (${range})`,
    turn: ({ turn, label }: { turn: number; label: string }) => `Move ${turn}: ${label}`,
    dealtReserve: 'Dealt the reserve.',
    kingMoved: 'Moved a King to an empty column.',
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
