import type { Reason } from '../../play/refusal.ts';
import { dayOf } from '../../support/clock.ts';
import { buttonId } from '../transport/custom-id.ts';
import { escapeText } from '../transport/names.ts';
import { type Button, button, note, type Post } from '../transport/post.ts';
import { endOf } from './words.ts';

export const startButton = (label = 'Start a game'): Button => button(label, buttonId('start', {}), 'main');

const EXPLANATIONS: Record<Exclude<Reason, 'daily-sealed'>, string> = {
  'not-your-game': 'That is someone else’s game, and only they can play it. Want one of your own?',
  'no-such-game': 'That game is no longer stored. Its player may have erased their data.',
  'illegal-move': 'That is not possible in this position, so nothing has changed.',
  'game-still-open': 'A game can be reviewed once it is won or given up.',
  'no-such-challenge': 'That challenge is no longer stored. `/scorpion challenge` posts a new one.',
  'not-your-challenge':
    'That challenge is between two other players. `/scorpion challenge` posts one of your own.',
  'challenge-self':
    'You cannot challenge yourself. Name a friend, or leave `friend` out to challenge everyone here.',
  'challenge-bot': 'Bots cannot play. Name a person, or leave `friend` out to challenge everyone here.',
  'no-rematch': 'A rematch needs the two players of that challenge. `/scorpion challenge` posts a new one.',
  'leaderboard-in-dm':
    'Leaderboards live in servers: run `/scorpion leaderboard` in one. `/scorpion stats` shows your record anywhere.',
  'others-stats-in-dm': 'Another player’s stats can be seen only in a server where they play.',
  'not-admin': 'That needs the Manage Server permission in this server.',
  'season-changed': 'The season has changed again since then, so there is nothing to undo.',
  'too-fast': 'That is too many requests in one minute, so this one was skipped. Try again in a minute.',
  'solver-busy': 'The solver has too much to do right now, and nothing has changed. Try again in a moment.',
  'not-saved':
    'That could not be saved, because the bot’s database is busy or full. Nothing has changed. Try again, and tell the bot’s host if it goes on.',
};

export function refusalNote(reason: Reason, now: number): Post {
  if (reason === 'daily-sealed') {
    return note(
      `Reviews and challenges on today’s daily deal open when the day is over, ${endOf(dayOf(now))}.`,
    );
  }
  return note(
    EXPLANATIONS[reason],
    reason === 'not-your-game' && startButton('Start my own game'),
    reason === 'no-such-game' && startButton(),
  );
}

export const badDealNote = (cause: string): Post =>
  note(
    `That is not a deal number. ${escapeText(cause)}\nType one whole number, like \`1234567\`, or leave \`deal\` out for a fresh deal.`,
  );

export const UNKNOWN_CONTROL = note(
  'That control comes from another version of the bot. Your game is safe: `/scorpion resume` posts a fresh board.',
);
