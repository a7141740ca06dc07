import type { Place } from '../../store/records.ts';
import type { Services } from './context.ts';

/** For what belongs to a server: the language that its admins chose, or else its own locale, if that is known. */
export const languageOf = ({ store }: Services, place: Place): string | undefined =>
  store.setUps.get(place)?.language ?? store.setUps.locale(place);
