import { capitalised } from '../format.ts';
import type { Count, Name, NamedMove, OneMove, Traps, When } from '../values.ts';
import { moveName } from './cards.ts';
import { days, percent } from './format.ts';

type MoveNumber = { readonly turn: number };
type Step = { readonly step: number; readonly of: number };
/** `pick` is a card such as 9♥, or the word for the reserve. */
type Pick = { readonly pick: string };
type Risk = { readonly risk: number };

/** The picture shows where a card goes, and a phone has no room to say it again. */
const brief = (move: NamedMove): string => (move === 'deal' ? 'dealing' : move.card);
const playing = (move: NamedMove): string => (move === 'deal' ? 'dealing' : `playing ${move.card}`);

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
    risk: ({ pick, risk, wasPlayed }: Pick & Risk & { wasPlayed: boolean }) =>
      `${pick}\u00a0${percent(risk)}${wasPlayed ? '\u00a0(played)' : ''}`,
    risks: ({ risks }: { risks: readonly string[] }) => `Risk of losing: ${risks.join(' · ')}`,
    why: ({ pick }: Pick) => `**Why ${pick} loses:**`,
    whyDeal: '**Why dealing loses:**',
    revealed: 'The framed cards were face down.',
  },

  parted: {
    at: ({ name, turn }: Name & MoveNumber) => `**You and ${name} first differed at move ${turn}.**`,
    never: ({ name }: Name) => `**You and ${name} played exactly the same moves.**`,
    own: ({ move }: OneMove) => `You chose ${moveName(move)}.`,
    theirs: ({ name, move }: Name & OneMove) => `${name} chose ${moveName(move)}.`,
    ownEnd: 'You gave up here.',
    theirEnd: ({ name }: Name) => `${name} gave up here.`,
  },

  /** The verdict, which should fit one line of about 36 letters. */
  findings: {
    flawless: '🏆 **Won with no mistake.**',
    hinted: '🏆 **Won with hints.**',
    repeated: '🏆 **Won on a deal seen before.**',
    risky: '🏆 **Won, with some luck.**',
    recovered: '🏆 **Won after undoing a losing move.**',
    winnable: '🏳️ **Given up, but still winnable.**',
    hopeless: '**This deal could never be won.**',
    undecided: 'I could not work out whether this game was lost, or where.',
  },
  lost: {
    mistake: '❌ **Lost by a mistake.**',
    'close-call': '💔 **Lost, but it was a close call.**',
    'bad-luck': '💔 **Lost by bad luck.**',
  },
  lostBy: ({ turn, move }: MoveNumber & OneMove) => `Move ${turn} lost it: ${moveName(move)}.`,
  mattered: ({ turn, move }: MoveNumber & OneMove) => `Move ${turn} was key: ${moveName(move)}.`,
  wouldLose: ({ move }: OneMove) => `${capitalised(brief(move))} would have lost.`,
  traps: ({ avoided, met }: Traps) => `Traps avoided: ${avoided} of ${met}`,
  trapAvoided: ({ move }: OneMove) => `✅ **Avoided the trap of ${playing(move)}.**`,
  trapPlayed: ({ move }: OneMove) => `⚠️ **Fell for the trap of ${playing(move)}.**`,
  /** In the heading, while others are still playing the deal. The rest is its winning lines and practice. */
  restOpens: ({ when }: When) => `Full review at ${when}`,

  /** Of a move that has just been named. `safer` or `safest` follows. */
  risk: ({ risk }: Risk) => `From the cards on show, its risk of losing was ${percent(risk)}.`,
  safer: ({ move, risk }: OneMove & Risk) => `${capitalised(brief(move))} was safer, at ${percent(risk)}.`,
  safest: 'No move was safer.',

  /** In the heading, which position is shown. */
  where: {
    moment: ({ step, of, turn }: Step & MoveNumber) => `Key moment ${step} of ${of}, move ${turn}`,
    trap: ({ step, of, turn }: Step & MoveNumber) => `Trap ${step} of ${of}, move ${turn}`,
    opening: 'The opening layout',
    afterOf: ({ step, of }: Step) => `After move ${step} of ${of}`,
    afterAtStep: ({ turn, step, of }: MoveNumber & Step) => `After move ${turn} (step ${step} of ${of})`,
    win: ({ step, of }: Step) => `How to win, move ${step} of ${of}`,
  },
  rewound: ({ turn }: MoveNumber) => `⏪ Rewound to before move ${turn}.`,
  ratings: {
    mistake: '**That mistake lost the game.**',
    'bad-luck': '**That lost the game, by bad luck.**',
    lucky: '**That was lucky.**',
    'close-call': '**That close call lost the game.**',
    'already-lost': 'The game was already lost.',
  },
  nextMove: ({ move }: OneMove) => `Next: ${moveName(move)}.`,
  wins: 'That wins the game.',

  practice: 'Practice games do not count.',

  /** The menu of pages. */
  pages: {
    more: 'More of this review',
    verdict: 'Verdict',
    parted: 'First difference',
    game: 'Step through',
    start: 'Start',
    end: 'End',
  },

  buttons: {
    win: 'How to win',
    finish: 'How to finish',
    moments: 'Key moments',
    traps: 'Traps',
    practise: 'Try from here',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }: Count) => `☀️ ${days(count)} in a row`,
    play: 'Play this deal',
  },
};
