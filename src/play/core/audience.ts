import { DMS, type Place } from '../../store/records.ts';

type Somewhere = { readonly place: Place; readonly channel?: string | null };

/**
 * An audience is everyone who can see a post: a whole server, or one DM. Its key is the server's id, or for a
 * DM `dm` and the channel's id.
 */
export const audienceOf = ({ place, channel }: Somewhere): string =>
  place === DMS ? `${place} ${channel ?? ''}` : place;

export const isInAudience = (viewer: Somewhere, posted: Somewhere): boolean =>
  audienceOf(viewer) === audienceOf(posted);
