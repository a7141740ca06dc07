import type { Name } from '../values.ts';
import { counted, list } from './format.ts';

export const sharedBoard = {
  /** It heads the board, where a player's own has their name. */
  title: 'Together',
  invitation: 'Anyone here can play. Build each suit from King down to Ace.',
  /** `news` is one or more whole sentences about what that player has just done. */
  by: ({ name, news }: Name & { news: string }) => `**${name}:** ${news}`,
  ended: 'Ended the game.',
  /** `more` players did not fit in the message. */
  won: ({ names, more }: { names: readonly string[]; more: number }) => {
    const all = more > 0 ? [...names, counted(more, { one: 'other', other: 'others' })] : names;
    return all.length > 0 ? `🎉 **Won** by ${list(all)}!` : '🎉 **Won!**';
  },
  askToEnd: '**End this game for everyone, or restart it?**',
  alreadyOpen: 'This channel already has a shared board. End that game to start another.',

  buttons: {
    endOrRestart: 'End or restart',
    end: 'End game',
  },

  overtaken: 'Someone else was quicker, so I skipped your tap. Look at the board, and tap again.',
  stale: 'That board was out of date, so I skipped your tap. It is up to date now.',
  // Private answers.
  notPrivate:
    'A shared board is for everyone here, so it cannot be private. Leave out one of the two options.',
  notChallenge: 'A challenge is played alone. Leave out `together` to enter it.',
  nobodyHere: 'Nobody else can see this DM. Play together in a server or a group DM.',
  onlyAtHome: ({ channel }: { channel: string }) =>
    `This server plays Scorpion in ${channel}. Play together there.`,
};
