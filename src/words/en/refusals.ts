// Why a request was turned down.

import type { Count, When } from '../values.ts';
import { list, moves } from './format.ts';

export const refusals = {
  because: {
    'not-your-game': 'That is someone else’s game, and its buttons are for them. Want one of your own?',
    'not-your-review': 'Only its player can review this game.',
    'not-your-share': 'Only its player can share this result.',
    'no-such-game': 'That game is no longer stored. Its player may have erased their data.',
    'illegal-move': 'That is not possible in this position, so nothing has changed.',
    'game-still-open': 'That has to wait until the game is won or given up.',
    'nobody-finished':
      'Nobody here finished that daily, so there is no game to review. `/scorpion history` lets you play dailies that you missed.',
    'daily-sealed': ({ when }: When) =>
      `A daily’s number and other players’ games stay secret until its close: ${when}.`,
    'tournament-sealed': ({ when }: When) =>
      `Reviews, replays and new challenges on this deal open when its challenge closes, ${when}.`,
    'dealt-still-open':
      'A game that I dealt can become a challenge once it ends, since its post shows its number. `/scorpion challenge` posts one on a fresh deal now.',
    'deal-still-open':
      'You have a game open on this deal, and a review would give it away. Finish that first: `/scorpion resume` brings it back.',
    'shuffle-still-open':
      'That would tell you whether your open shuffle can be won, so it waits until that game ends. `/scorpion challenge` posts a challenge on a fresh deal now.',
    'no-such-challenge': 'That challenge is no longer stored. `/scorpion challenge` posts a new one.',
    'not-your-challenge':
      'That challenge is between two other players. `/scorpion challenge` posts one of your own.',
    'challenge-self':
      'You cannot challenge yourself. Name a friend, or leave `friend` out to challenge everyone here.',
    'challenge-bot': 'Bots cannot play. Name a person, or leave `friend` out to challenge everyone here.',
    'challenge-closed': 'That challenge has closed.',
    'no-rematch': 'A rematch needs the two players of that challenge. `/scorpion challenge` posts a new one.',
    'not-in-charge': ({ when }: When) =>
      `Only its starter or an admin can end or restart this board, until it has been idle long enough: ${when}.`,
    'too-far-back': ({ count }: Count) =>
      `Other players’ moves can be taken back until the board is ${moves(count)} behind its furthest. Its starter or an admin can go further.`,
    'give-way': 'Someone else is trying to tap, so yours was not played. Give them a few seconds.',
    barred: 'An admin has removed you from this server’s game, so you cannot play its shared boards.',
    'own-game':
      'You have your own game open on this deal. Finish it first, since this board would give it away.',
    'being-played':
      'Someone here is still playing this deal in a challenge, and a shared board would give it away.',
    'no-way-back': 'By the cards seen so far, this deal probably could not be won from its start.',
    'leaderboard-in-dm':
      'Leaderboards live in servers: run `/scorpion leaderboard` in one. `/scorpion stats` shows your record anywhere.',
    'others-stats-in-dm': 'Another player’s stats can be seen only in a server where they play.',
    'no-earlier-season': 'This server has no such earlier season.',
    'not-admin': 'That needs the Manage Server permission in this server.',
    'not-role-manager':
      'Setting a role needs the Manage Roles permission, since I would give it out for you. Nothing has changed.',
    'same-role': 'Anyone can join the ping role, so the champion needs a different one. Nothing has changed.',
    'season-changed':
      'The season has changed since that question, so nothing was done. Run `/scorpion-admin season` again.',
    'no-such-win': 'That is not a ranked win in this server, or its player has erased their data.',
    erased: 'You erased your data while that was waiting, so I dropped it.',
    'too-fast': 'That is too many requests in one minute, so this one was skipped. Try again in a minute.',
    'solver-busy': 'The solver has too much to do right now, and nothing has changed. Try again in a moment.',
    'not-saved':
      'That could not be saved, because the bot’s database is busy or full. Nothing has changed. Try again, and tell the bot’s host if it goes on.',
    damaged:
      'The bot’s database is damaged, so that could not be done, and some games may be lost. Please tell the bot’s host.',
  },
  startOwn: 'Start my own game',
  /** The options are in code style. */
  ignored: ({ options }: { options: readonly string[] }) =>
    `I did not use ${list(options)}, since the rest of your command decides that.`,
  unknownControl:
    'That control is out of use, and changed nothing. `/scorpion resume` brings back an open game, and `/scorpion history` reviews an ended one.',
};
