// For admins who deal with results that they do not believe.
import type { Count, Name } from '../values.ts';
import { counted } from './format.ts';

export const wins = {
  removed: ({ name }: Name) =>
    `**${name}** is off this server’s leaderboards and standings, no longer counts for its streak, and cannot play its shared boards. Their games are kept, and \`/scorpion-admin restore\` puts them back.`,
  restored: ({ name }: Name) =>
    `**${name}** is back on this server’s leaderboards and standings, with all their wins.`,
  removedAlready: ({ name }: Name) => `**${name}** was removed already, so nothing has changed.`,
  notRemoved: ({ name }: Name) => `**${name}** has not been removed, so nothing has changed.`,

  count: ({ count }: Count) => counted(count, { one: 'win that counts here', other: 'wins that count here' }),
  voidedTitle: ({ title }: { title: string }) => `~~${title}~~ voided`,
  aboutVoids: 'A voided win is left out of this server’s leaderboards and standings until you restore it.',
  /** For the player, in private. */
  voidedHere: ({ title }: { title: string }) =>
    `An admin has voided your win on ${title}, so it is off this server’s leaderboards and standings.`,
  voidedElsewhere: ({ title }: { title: string }) =>
    `An admin of another server has voided your win on ${title}, so it is off that server’s leaderboards and standings.`,
  voidOne: 'Void a win',
  restoreOne: 'Restore a voided win',
  winVoided: 'That win is voided.',
  winRestored: 'That win is restored.',
};
