// Why a request was turned down.

import type { Count, When } from '../values.ts';
import { list, moves } from './format.ts';

export const refusals = {
  because: {
    'not-your-game': 'That is someone else’s game, so only they can use its buttons. Want one of your own?',
    'not-your-review': 'Only the person who played this game can review it.',
    'not-your-share': 'Only the person who played this game can share it.',
    'no-such-game': 'That game is no longer stored. Its player may have erased their data.',
    'illegal-move': 'That is not possible in this position, so nothing has changed.',
    'game-still-open': 'You can do that once the game is won or given up.',
    'nobody-finished':
      'Nobody here finished that daily, so there is no game to review. `/scorpion history` lets you play dailies that you missed.',
    'daily-sealed': ({ when }: When) =>
      `This daily’s number and other players’ games stay secret until it closes at ${when}.`,
    'tournament-sealed': ({ when }: When) =>
      `This deal is in a challenge until ${when}. After that you can review it, replay it or use it in a new challenge.`,
    'dealt-still-open':
      'Finish this game first, since a challenge would show its secret deal number. Or use `/scorpion challenge` to post one on a fresh deal now.',
    'deal-still-open':
      'You have a game open on this deal, and a review would give it away. Finish that first: `/scorpion resume` brings it back.',
    'shuffle-still-open':
      'Finish your game on this deal first, since that would tell you whether it can be won. Or use `/scorpion challenge` to post a challenge on a fresh deal now.',
    'no-such-challenge': 'That challenge is no longer stored. `/scorpion challenge` posts a new one.',
    'not-your-challenge':
      'That challenge is between two other players. `/scorpion challenge` posts one of your own.',
    'challenge-self':
      'You cannot challenge yourself. Name a friend, or leave `friend` out to challenge everyone here.',
    'challenge-bot': 'Bots cannot play. Name a person, or leave `friend` out to challenge everyone here.',
    'challenge-closed': 'That challenge has closed.',
    'no-rematch':
      'Only the two players of that challenge can have a rematch. Use `/scorpion challenge` to post a new one.',
    'not-in-charge': ({ when }: When) =>
      `Only an admin or whoever started this board can end or restart it. If nobody plays until ${when}, anyone can.`,
    'too-far-back': ({ count }: Count) =>
      `You can take back other players’ moves, but only to ${moves(count)} before the furthest this board has got. An admin or whoever started it can go further back.`,
    'give-way': 'Someone else is trying to play, so I skipped your tap. Give them a few seconds.',
    barred: 'An admin has removed you from Scorpion in this server, so you cannot play its shared boards.',
    'own-game':
      'You have your own game open on this deal. Finish it first, since this board would give it away.',
    'being-played':
      'Someone here is still playing this deal in a challenge, and a shared board would give it away.',
    'no-way-back': 'Judging by the cards seen so far, this deal probably could never be won.',
    'leaderboard-in-dm':
      'Only servers have leaderboards, so use `/scorpion leaderboard` in one. `/scorpion stats` shows your own results anywhere.',
    'others-stats-in-dm': 'You can only see someone else’s stats in a server where they play.',
    'no-earlier-season': 'This server has not had that season.',
    'not-admin': 'You need the Manage Server permission to do that.',
    'not-role-manager':
      'You need the Manage Roles permission to choose a role, since I would be giving it out for you. Nothing has changed.',
    'same-role': 'Anyone can join the ping role, so the champion needs a different one. Nothing has changed.',
    'season-changed':
      'The season has changed since I asked, so I did nothing. Run `/scorpion-admin season` again.',
    'no-such-win': 'That is not a ranked win in this server, or its player has erased their data.',
    erased: 'You erased your data while that request was waiting, so I cancelled it.',
    'too-fast': 'That is too many requests in one minute, so this one was skipped. Try again in a minute.',
    'solver-busy': 'I am too busy to work that out right now, so nothing has changed. Try again in a moment.',
    'not-saved':
      'That could not be saved, because the bot’s database is busy or full. Nothing has changed. Try again, and tell the bot’s host if it goes on.',
    damaged:
      'The bot’s database is damaged, so that could not be done, and some games may be lost. Please tell the bot’s host.',
  },
  startOwn: 'Start my own game',
  /** The options are in code style. */
  ignored: ({ options }: { options: readonly string[] }) =>
    `I ignored ${list(options)}, since the rest of your command already decides that.`,
  unknownControl:
    'That button or menu no longer works. Use `/scorpion resume` to bring back an open game, or `/scorpion history` to review a finished one.',
};
