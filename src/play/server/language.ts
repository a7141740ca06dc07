import { type PlayerContext, writeIfAble } from '../core/context.ts';
import { languageOf } from '../core/language.ts';

/**
 * Gives the language of this server's own posts, and stores its locale. Discord sends the locale only with an
 * interaction, and posts that nobody asked for need it too. A server that has chosen none has `en-US`.
 */
export async function serverLanguage(context: PlayerContext, locale: string): Promise<string> {
  const { store, place } = context;
  if ((store.setUps.locale(place) ?? 'en-US') !== locale)
    await writeIfAble(context, ({ store }) => store.setUps.saveLocale(place, locale));
  return languageOf(context, place) ?? locale;
}
