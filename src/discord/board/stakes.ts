// What an ending costs and earns, in words: before it as a warning, after it as the record.
import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { GameView, Outcome, Placing, Question, Stakes } from '../../play/index.ts';
import { dotted, duration, lines, listOf, plural, sentences } from '../words.ts';

/** `your win streak of 3`, or each of two that differ. */
function winStreakWords({ server, overall, away }: NonNullable<Stakes['winStreaks']>): string {
  if (server === undefined || server === overall) return `your win streak of ${overall}`;
  const where = away ? 'in the server where it began' : 'in this server';
  return `your win streak of ${listOf([server > 0 && `${server} ${where}`, overall > 0 && `${overall} overall`].filter((each) => each !== false))}`;
}

function streakLines({ winStreaks, dailyStreak }: Stakes, verb: 'ends' | 'ended' | 'costs you'): string[] {
  return [
    winStreaks ? `It ${verb} ${winStreakWords(winStreaks)}.` : '',
    dailyStreak > 0 ? `It ${verb} your daily streak of ${plural(dailyStreak, 'day')}.` : '',
  ];
}

const LOSSES: Record<Stakes['loss'], string> = {
  yes: 'It counts as a loss.',
  no: 'It does not count as a loss.',
  'if-winnable': 'It counts as a loss if the deal can be won.',
};

const challengesWords = (count: number): string =>
  count === 1 ? 'the challenge' : plural(count, 'challenge');

const givingUpLines = (stakes: Stakes, verb: 'ends' | 'ended'): string[] => [
  LOSSES[stakes.loss],
  ...streakLines(stakes, verb),
  stakes.daily ? 'It stands as your one try at this daily.' : '',
  stakes.challenges > 0 ? `It stands as your result in ${challengesWords(stakes.challenges)}.` : '',
];

const bullets = (items: readonly (string | false)[]): string =>
  lines(...items.map((item) => item && `- ${item}`));

export const canFinish = ({ autoplay }: GameView): boolean => autoplay?.kind === 'finish';

export const leavingWarning = ({ game, stakes }: Question, question: string): string =>
  lines(
    canFinish(game) && '🏆 **This game is as good as won: Finish plays the last moves.**',
    question,
    bullets(givingUpLines(stakes, 'ends')),
  );

export const hintWarning = (stakes: Stakes): string =>
  lines(
    '**Take a hint?** Undo is always free, but a hint is not:',
    bullets([
      stakes.ranking && 'It makes this game unranked.',
      ...streakLines(stakes, 'costs you'),
      stakes.daily && 'It puts you behind every win without one in this daily.',
      stakes.challenges > 0 &&
        `It puts you behind every win without one in ${challengesWords(stakes.challenges)}.`,
    ]),
  );

const BOARDS: Record<Placing['board'], string> = {
  daily: 'in the daily',
  challenge: 'in the challenge',
  week: 'this week, by points',
  wins: 'by all wins',
};

export const placingWords = ({ board, rank, of }: Placing): string =>
  `Place ${rank} of ${of} ${BOARDS[board]}`;

function earnings({ earned, away, removed, winStreak, dailyStreak, placing }: Outcome): string {
  const gains = dotted(
    earned.ranked > 0 && '+1 ranked win',
    earned.points > 0 && `+${plural(earned.points, 'point')}`,
    earned.ranked === 0 && earned.wins > 0 && '+1 on All wins',
  );
  return lines(
    gains && sentences(gains, away && '(where this game began)'),
    away === 'dm' && 'It began in a DM, so it scores on no leaderboard.',
    earned.ranked > 0 && earned.points === 0 && 'No points: your best three wins of the day already count.',
    dotted(
      winStreak > 1 && `🔥 Win streak ${winStreak}`,
      dailyStreak > 0 && `☀️ Daily streak ${plural(dailyStreak, 'day')}`,
    ),
    placing && `${placingWords(placing)}.`,
    removed && 'An admin has taken you off this server’s standings, so it does not count there.',
  );
}

export const endingOf = ({ status, activeMs, joined }: GameView): string =>
  status === 'won'
    ? `🏆 **You won!** Time ${duration(activeMs)}.`
    : `Given up, with ${joined} of ${JOINS_TO_WIN} cards joined in suit.`;

export const outcomeWords = ({ status }: GameView, outcome: Outcome): string =>
  status === 'won'
    ? lines(earnings(outcome), sentences(...streakLines(outcome.stakes, 'ended')))
    : sentences(...givingUpLines(outcome.stakes, 'ended'));
