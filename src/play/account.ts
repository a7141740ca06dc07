import type { Preferences } from '../store/records.ts';
import { type PlayerContext, write, writeIfAble } from './core/context.ts';
import { firstOpenDay } from './core/days.ts';

export const preferences = ({ store, player }: PlayerContext): Preferences =>
  store.players.preferences(player);

export function setPreference(context: PlayerContext, name: keyof Preferences, on: boolean): Promise<void> {
  const { player } = context;
  return context.write(({ store }) =>
    store.players.setPreferences(player, { ...preferences(context), [name]: on }),
  );
}

/** Gives the language that the player has chosen, or null if they follow their language in Discord. */
export const language = ({ store, player }: PlayerContext): string | null => store.players.language(player);

export const setLanguage = (context: PlayerContext, chosen: string | null): Promise<void> =>
  context.write(({ store }) => store.players.setLanguage(context.player, chosen));

/** Counts the request against the player's limit of clicks a minute, and refuses it if they are over. */
export const spendClick = ({ limits, player }: PlayerContext): void => limits.spend(player, 'clicks');

/** Keeps a stored name and avatar up to date. It stores nothing about someone who has only looked. */
export async function refreshName(context: PlayerContext): Promise<void> {
  if (context.store.players.isKnownOtherwise(context, context.place))
    await writeIfAble(context, ({ store }) => store.players.introduce(context, context.place));
}

/**
 * Says whether to show the tip about the four-colour deck. It notes the tip as given, so a player gets it
 * once.
 */
export async function takeDeckTip(context: PlayerContext): Promise<boolean> {
  const { store, player } = context;
  if (!store.players.isOwedDeckTip(player)) return false;
  await writeIfAble(context, ({ store }) => store.players.markDeckTipGiven(player));
  return true;
}

/**
 * Erases the player's data, except for the few marks that docs/privacy.md lists. It gives `lingering` if
 * another reader of the database, such as a backup, keeps old copies of the rows on the disk until it is
 * done.
 */
export async function forget(context: PlayerContext): Promise<'erased' | 'lingering'> {
  const { store, player, invited } = context;
  await write(context, (writing) => {
    writing.store.players.erase(player, firstOpenDay(context));
    context.erasures.push(player);
    for (const [duel, friend] of [...invited]) if (friend.player === player) invited.delete(duel);
  });
  return store.scrub() ? 'erased' : 'lingering';
}
