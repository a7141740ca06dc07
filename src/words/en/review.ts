import type { Count, Name, OneMove, Traps } from '../values.ts';
import { moveName } from './cards.ts';
import { days, list, moves, percent, plural } from './format.ts';

type MoveNumber = { readonly turn: number };
type Step = { readonly step: number; readonly of: number };
/** `pick` is a card such as 9♥, or the word for the reserve. */
type Pick = { readonly pick: string };
/** The numbers of some moves. */
type MoveNumbers = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: MoveNumbers): string =>
  `${plural(turns.length, { one: 'move', other: 'moves' })} ${list(hasMore ? [...turns, 'more'] : turns)}`;

export const review = {
  heading: '**Review**',
  rivalsGame: ({ name }: Name) => `${name}’s game`,
  coming: '🔎 Going through the game. This takes a few seconds…',

  quiz: {
    question: '**What would you play?**',
    pick: 'Pick a move',
    /** Stands for dealing it, on a button and as `pick`. */
    reserve: 'Reserve',
    /** Of the move that the viewer has picked, on what could be seen and as the cards really lay. */
    verdicts: {
      fine: ({ pick }: Pick) => `✅ **${pick} keeps the win.**`,
      lucky: ({ pick }: Pick) => `🍀 **${pick} works,** but only by luck.`,
      mistake: ({ pick }: Pick) => `❌ **${pick} loses the game.**`,
      'close-call': ({ pick }: Pick) => `💔 **${pick} loses,** but it was a close call.`,
      'bad-luck': ({ pick }: Pick) => `💔 **${pick} loses,** by bad luck.`,
    },
    chance: ({ pick, chance, wasPlayed }: Pick & { chance: number; wasPlayed: boolean }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(played)' : ''}`,
    chances: ({ chances }: { chances: readonly string[] }) => `Chance to win: ${chances.join(' · ')}`,
    why: ({ pick }: Pick) => `**Why ${pick} loses:**`,
    whyDeal: '**Why dealing loses:**',
    theReserve: 'the reserve',
    /** `picks` are the moves of an example: cards, or `theReserve`. The reason follows. */
    later: ({ picks }: { picks: readonly string[] }) => `Every way on gets stuck. After ${list(picks)}:`,
    links: ({ step, of }: Step) => `part ${step} of ${of}`,
    revealed: 'Tinted cards lie face down.',
    noneFirst: 'So none of them can move first.',
  },

  parted: {
    at: ({ name, turn }: Name & MoveNumber) => `**You and ${name} parted at move ${turn}.**`,
    never: ({ name }: Name) => `**You and ${name} played the very same moves.**`,
    own: ({ move }: OneMove) => `You chose ${moveName(move)}.`,
    theirs: ({ name, move }: Name & OneMove) => `${name} chose ${moveName(move)}.`,
    ownEnd: 'You gave up here.',
    theirEnd: ({ name }: Name) => `${name} gave up here.`,
  },

  /** A move's number, where a rewind has given it to several. */
  turnOfTry: ({ turn, attempt }: MoveNumber & { attempt: number }) => `${turn} (try ${attempt})`,
  /** The chart in words. */
  chart: {
    summary: ({ count, joined, of }: Count & { joined: number; of: number }) =>
      `${moves(count)} in all, ending with ${joined} of ${of} cards joined.`,
    mistakes: (turns: MoveNumbers) => `Mistakes: ${turnList(turns)}.`,
    badLuck: (turns: MoveNumbers) => `Bad luck: ${turnList(turns)}.`,
    goodLuck: (turns: MoveNumbers) => `Good luck: ${turnList(turns)}.`,
    rewinds: (turns: MoveNumbers) => `Rewound to: ${turnList(turns)}.`,
  },

  /** The verdict, which should fit one line of about 36 letters. */
  findings: {
    flawless: '🏆 **Won with no mistake.**',
    risky: '🏆 **Won, with some luck.**',
    recovered: '🏆 **Won after undoing a losing move.**',
    winnable: '🏳️ **Given up with a win still there.**',
    hopeless: '**This deal could never be won.**',
    undecided: 'The solver could not tell where, or whether, this game was lost.',
  },
  lost: {
    mistake: '❌ **Lost by a mistake.**',
    'close-call': '💔 **Lost, but it was a close call.**',
    'bad-luck': '💔 **Lost by bad luck.**',
  },
  lostBy: ({ turn, move }: MoveNumber & OneMove) => `Move ${turn} lost it: ${moveName(move)}.`,
  mattered: ({ turn, move }: MoveNumber & OneMove) => `Move ${turn} mattered most: ${moveName(move)}.`,
  wouldLose: ({ move }: OneMove) => `${moveName(move)} would have lost.`,
  traps: ({ avoided, met }: Traps) => `Traps avoided: ${avoided} of ${met}`,
  hasGaps: 'Some of the lines that were taken back may be missing.',

  bestOdds: ({ chance }: { chance: number }) => `It had the best chance to win: ${percent(chance)}.`,

  /** In the heading, which position is shown. */
  where: {
    moment: ({ step, of, turn }: Step & MoveNumber) => `Key moment ${step} of ${of}, move ${turn}`,
    opening: 'The opening layout',
    afterOf: ({ step, of }: Step) => `After move ${step} of ${of}`,
    afterAtStep: ({ turn, step, of }: MoveNumber & Step) => `After move ${turn} (step ${step} of ${of})`,
    win: ({ step, of }: Step) => `A winning line, ${step} of ${of} moves`,
  },
  rewound: ({ turn }: MoveNumber) => `⏪ Rewound to before move ${turn}.`,
  ratings: {
    mistake: '**That lost the game: a mistake.**',
    'bad-luck': '**That lost the game: bad luck.**',
    lucky: '**That was lucky.**',
    'close-call': '**That lost the game: a close call.**',
    'already-lost': 'The game was already lost.',
  },
  winWasThere: ({ move }: OneMove) => `The win was there with ${moveName(move)}.`,
  nextMove: ({ move }: OneMove) => `Next: ${moveName(move)}.`,
  wins: 'That wins the game.',

  practice: 'Practice counts for nothing.',

  /** The menu of pages. */
  pages: {
    more: 'More of this review',
    verdict: 'Verdict',
    parted: 'Where we parted',
    game: 'Step through',
    chart: 'Chart',
    start: 'Start',
    end: 'End',
  },

  buttons: {
    /** Leads through a long reason, link by link. */
    showLinks: 'Why?',
    moreLinks: 'Go on',
    win: 'How to win',
    finish: 'How to finish',
    moments: 'Key moments',
    practise: 'Try from here',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }: Count) => `☀️ ${days(count)} in a row`,
    play: 'Play this deal',
  },
};
