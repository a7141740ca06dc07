// Stakes are what giving up or a hint costs a player. They are worded here, as a warning before and as a fact
// after.

import type { Question, Stakes } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { bullets, lines } from '../message/text.ts';

type Tense = keyof Words['stakes']['winStreak'];

/** Tells of the turn and the streaks that an ending or a hint costs. */
export function costLines(
  { stakes: said, today }: Words,
  { turn, winStreaks, dailyStreak }: Stakes,
  tense: Tense,
): (string | false | undefined)[] {
  const server = winStreaks?.server === winStreaks?.overall ? undefined : winStreaks?.server;
  return [
    turn && said.turn[tense === 'after' ? 'after' : 'before']({ level: today.names[turn] }),
    winStreaks && said.winStreak[tense]({ ...winStreaks, server }),
    dailyStreak > 0 && said.dailyStreak[tense]({ count: dailyStreak }),
  ];
}

const givingUpLines = (words: Words, stakes: Stakes, tense: Tense): (string | false | undefined)[] => [
  words.stakes.loss[stakes.loss],
  ...costLines(words, stakes, tense),
  stakes.daily && words.stakes.onlyTry,
  stakes.challenges > 0 && words.stakes.result({ count: stakes.challenges }),
];

export const leavingWarning = (words: Words, { game, stakes }: Question, question: string): string =>
  lines(
    game.autoplay?.kind === 'finish' && words.stakes.asGoodAsWon,
    question,
    bullets(...givingUpLines(words, stakes, 'before')),
  );

export const hintWarning = (words: Words, stakes: Stakes): string =>
  lines(
    words.stakes.askForHint,
    bullets(
      stakes.ranking && words.stakes.unranks,
      ...costLines(words, stakes, 'hint'),
      stakes.daily && words.stakes.behindInDaily,
      stakes.challenges > 0 && words.stakes.behindInChallenges({ count: stakes.challenges }),
    ),
  );
