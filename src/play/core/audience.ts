import { DMS, type Place } from '../../store/records.ts';

type Somewhere = { readonly place: Place; readonly channel?: string | null };

/** An audience is those who can see something: a whole server, or one DM. A server's is named by its place. */
export const audienceOf = ({ place, channel }: Somewhere): string =>
  place === DMS ? `${place} ${channel ?? ''}` : place;

export const isInAudience = (viewer: Somewhere, posted: Somewhere): boolean =>
  audienceOf(viewer) === audienceOf(posted);
