import type { Count, Name, NamedMove, OneMove } from '../values.ts';
import { moveName } from './cards.ts';
import { days, list, moves, percent, plural } from './format.ts';

type MoveNumber = { readonly turn: number };
type Step = { readonly step: number; readonly of: number };
/** `pick` is a card such as 9♥, or the word for the reserve. */
type Pick = { readonly pick: string };
/** Chances run from 0 to 1. */
type Odds = { readonly chance: number; readonly best: NamedMove; readonly bestChance: number };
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
    /** Stands for dealing it, on a button and as `pick`. */
    reserve: 'Reserve',
    /** Of the move that the viewer has picked, on what could be seen and as the cards really lay. */
    verdicts: {
      fine: ({ pick }: Pick) => `✅ **${pick} keeps the win.**`,
      lucky: ({ pick }: Pick) => `🍀 **${pick} works,** but only by luck.`,
      mistake: ({ pick }: Pick) => `❌ **${pick} loses the game.**`,
      'bad-luck': ({ pick }: Pick) => `💔 **${pick} loses,** by bad luck.`,
    },
    lostWith: ({ pick }: Pick) => `The game was lost with ${pick}.`,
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
    skill: ({ skill }: { skill: number }) => `Skill ${skill} of 100.`,
    mistakes: (turns: MoveNumbers) => `Mistakes: ${turnList(turns)}.`,
    badLuck: (turns: MoveNumbers) => `Bad luck: ${turnList(turns)}.`,
    goodLuck: (turns: MoveNumbers) => `Good luck: ${turnList(turns)}.`,
    rewinds: (turns: MoveNumbers) => `Rewound to: ${turnList(turns)}.`,
  },

  hopeless: 'This deal could not be won from the start. No move lost it.',
  stillWinnable: ({ move }: OneMove) => `The game could still be won when it ended, by ${moveName(move)}.`,
  undecided: 'The solver could not tell where, or whether, this game was lost.',
  lostBy: {
    mistake: ({ turn, move }: MoveNumber & OneMove) =>
      `Move ${turn}, ${moveName(move)}, lost the game: a mistake.`,
    'bad-luck': ({ turn, move }: MoveNumber & OneMove) =>
      `Move ${turn}, ${moveName(move)}, lost the game: bad luck.`,
  },
  recovered: ({ count }: Count) =>
    `Won after taking back ${plural(count, { one: 'a losing move', other: `${count} losing moves` })}.`,
  risky: ({ count }: Count) => `Won, though ${moves(count)} took a needless risk.`,
  flawless: ({ count }: Count) =>
    `Won with no mistake, avoiding ${plural(count, { one: 'a trap', other: `${count} traps` })}.`,
  plainWin: 'Won with no mistake.',
  quitting: 'Giving up before a game shows as lost costs skill.',
  keptOnly: ({ count }: Count) => `Of the lines taken back, only the first ${count} are kept.`,

  bestOdds: ({ chance }: Odds) => `It had the best chance to win: ${percent(chance)}.`,
  worseOdds: ({ chance, best, bestChance }: Odds) =>
    `Its chance to win was ${percent(chance)}, and ${moveName(best)} had ${percent(bestChance)}.`,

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
    'already-lost': 'The game was already lost.',
  },
  winWasThere: ({ move }: OneMove) => `The win was there with ${moveName(move)}.`,
  nextMove: ({ move }: OneMove) => `Next: ${moveName(move)}.`,
  wins: 'That wins the game.',

  playOn: 'Play on from here.',
  practice: 'Practice counts for nothing.',
  wouldMark: 'You have a game open on this deal. Practice would mark it as played on a deal seen before.',

  buttons: {
    /** Leads through a long reason, link by link. */
    showLinks: 'Why?',
    moreLinks: 'Go on',
    win: 'How to win',
    nextMoment: 'Next moment',
    parted: 'Where we parted',
    game: 'Step through',
    finish: 'How to finish',
    chart: 'Chart',
    practise: 'Try from here',
    practiseAnyway: 'Practise anyway',
    start: 'Start',
    end: 'End',
  },

  share: {
    heading: '🦂 **Scorpion**',
    skill: ({ skill }: { skill: number }) => `Skill ${skill}`,
    streak: ({ count }: Count) => `☀️ ${days(count)} in a row`,
    play: 'Play this deal',
  },
};
