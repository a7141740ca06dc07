import type { Place } from '../../store/records.ts';
import type { Services } from './context.ts';

/**
 * Gives the language of a server's own posts: the one that its admins chose, or else its locale in Discord,
 * if that is known.
 */
export const languageOf = ({ store }: Services, place: Place): string | undefined =>
  store.setUps.get(place)?.language ?? store.setUps.locale(place);
