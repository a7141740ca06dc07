import type { Count, Name, NamedMove, OneMove } from '../values.ts';
import { moveName } from './cards.ts';
import { days, list, moves, percent, plural } from './format.ts';
import { deed, type NamedResult } from './results.ts';

type Turn = { readonly turn: number };
type Step = { readonly step: number; readonly of: number };
/** Chances run from 0 to 1. */
type Odds = { readonly chance: number; readonly best: NamedMove; readonly bestChance: number };
/** The numbers of some moves. */
type Turns = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: Turns): string =>
  `${plural(turns.length, { one: 'move', other: 'moves' })} ${list(hasMore ? [...turns, 'more'] : turns)}`;

export const review = {
  heading: '**Review**',
  rivalsGame: ({ name }: Name) => `${name}’s game`,
  skill: ({ skill }: { skill: number }) => `Skill **${skill}** of 100, with luck left out.`,
  noSkill: 'No skill score: there was no real choice.',
  /** A move's number, where a rewind has given it to several. */
  turnOfTry: ({ turn, attempt }: Turn & { attempt: number }) => `${turn} (try ${attempt})`,

  /** The chart in words. */
  chart: {
    summary: ({ count, result }: Count & { result: NamedResult }) =>
      `${moves(count)} in all, and ${deed(result)}.`,
    mistakes: (turns: Turns) => `Mistakes: ${turnList(turns)}.`,
    badLuck: (turns: Turns) => `Bad luck: ${turnList(turns)}.`,
    goodLuck: (turns: Turns) => `Good luck: ${turnList(turns)}.`,
    rewinds: (turns: Turns) => `Rewound to: ${turnList(turns)}.`,
  },

  hopeless: 'This deal could not be won from the start. No move lost it.',
  stillWinnable: ({ move }: OneMove) => `The game could still be won when it ended, by ${moveName(move)}.`,
  undecided: 'The solver could not tell where, or whether, this game was lost.',
  flawless: 'Every move kept the win.',
  risky: ({ count }: Count) => `Every move kept the win, though ${moves(count)} took a needless risk.`,
  takenBack: 'That line was taken back',
  lossCount: ({ count }: Count) => `${count} losing moves in all`,
  keptOnly: ({ count }: Count) => `Of the lines taken back, only the first ${count} are kept.`,
  lossMenu: 'Losing moves',
  lossOption: ({ turn, label }: { turn: string; label: string }) => `Move ${turn}: ${label}`,
  lossKinds: { mistake: 'A mistake', 'bad-luck': 'Bad luck' },

  lostBy: {
    mistake: ({ turn, move }: Turn & OneMove) =>
      `**Move ${turn}, ${moveName(move)}, lost the game: a mistake.**`,
    'bad-luck': ({ turn, move }: Turn & OneMove) =>
      `**Move ${turn}, ${moveName(move)}, lost the game: bad luck.**`,
  },
  /** `reason` is one or two whole sentences. */
  why: ({ reason }: { reason: string }) => `**Why:** ${reason}`,
  whyLater: ({ count, reason }: Count & { reason: string }) =>
    `**Why:** every way on gets stuck. In one example, ${moves(count)} later: ${reason}`,
  noOdds: 'Nothing that could be seen spoke against it.',
  bestOdds: ({ chance }: Odds) => `On the cards seen, it had the best chance of a win: ${percent(chance)}.`,
  closeOdds: ({ chance, best, bestChance }: Odds) =>
    `On the cards seen, its chance of a win was ${percent(chance)}, close to the best: ${moveName(best)} had ${percent(bestChance)}.`,
  worseOdds: ({ chance, best, bestChance }: Odds) =>
    `On the cards seen, its chance of a win was ${percent(chance)}, while ${moveName(best)} had ${percent(bestChance)}.`,

  /** In the heading, which position is shown. */
  where: {
    opening: 'the opening layout',
    afterOf: ({ step, of }: Step) => `after move ${step} of ${of}`,
    afterAtStep: ({ turn, step, of }: Turn & Step) => `after move ${turn} (step ${step} of ${of})`,
    before: ({ turn }: Turn) => `before move ${turn}`,
    after: ({ turn }: Turn) => `after move ${turn}`,
    example: ({ step, of }: Step) => `example, step ${step} of ${of}`,
    win: ({ step, of }: Step) => `a winning line, ${step} of ${of} moves`,
  },
  noMoveYet: 'No move made yet.',
  rewound: ({ turn }: Turn) => `⏪ Rewound to before move ${turn}.`,
  ratings: {
    mistake: '**That lost the game: a mistake.**',
    'bad-luck': '**That lost the game: bad luck.**',
    lucky: '**That was lucky.**',
    'already-lost': 'The game was already lost.',
  },
  oneExample: ({ turn }: Turn) =>
    `This is one example of how play goes on after move ${turn}. Every other way is lost too.`,
  winWasThere: ({ move }: OneMove) => `The win was there with ${moveName(move)}.`,
  nextMove: ({ move }: OneMove) => `Next: ${moveName(move)}.`,
  wins: 'That wins the game.',
  playOn: 'Play on from here.',
  practice: 'Practice counts for nothing, and your next **Try from here** takes its place.',

  buttons: {
    loss: 'Losing move',
    why: 'Why',
    win: 'Better move',
    game: 'Step through',
    finish: 'How to finish',
    chart: 'Chart',
    practise: 'Try from here',
    start: 'Start',
    end: 'End',
  },

  share: {
    heading: '🦂 **Scorpion**',
    skill: ({ skill }: { skill: number }) => `Skill ${skill}`,
    streak: ({ count }: Count) => `☀️ ${days(count)} in a row`,
    legend: {
      mistake: 'mistake',
      badLuck: 'bad luck',
      lucky: 'lucky',
      lost: 'lost',
      choseWell: 'chose well',
      plain: 'plain sailing',
      rewind: 'rewind',
    },
  },
};
