import { type PlayerContext, writeIfAble } from '../core/context.ts';
import { languageOf } from '../core/language.ts';

/**
 * The language of what belongs to this server. Its locale comes only with an interaction, so it is kept for the
 * posts that have none. Discord gives `en-US` for any server that has chosen no other.
 */
export async function serverLanguage(context: PlayerContext, locale: string): Promise<string> {
  const { store, place } = context;
  if ((store.setUps.locale(place) ?? 'en-US') !== locale)
    await writeIfAble(context, ({ store }) => store.setUps.saveLocale(place, locale));
  return languageOf(context, place) ?? locale;
}
