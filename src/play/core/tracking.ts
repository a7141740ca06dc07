// Hands the outbox the messages that interactions post, to be kept up to date from then on.
import type { Challenge } from '../../store/records.ts';
import type { InWrite, PlayerContext, Services } from './context.ts';

export interface TrackedPost {
  readonly kind: 'card' | 'together' | 'season';
  /** The challenge, the shared board, or the moment when the season ended. */
  readonly subject: string;
  readonly channel: string;
  readonly message: string;
  /** Of what it says, if that is known. */
  readonly digest?: string;
}

/** The channel of a tournament's first post gets its podium. */
export async function trackPost(
  context: PlayerContext,
  { message, digest, ...post }: TrackedPost,
): Promise<void> {
  if (context.store.outbox.isTracked(message)) return;
  const key = { ...post, place: context.place };
  await context.write(({ store }) => {
    store.outbox.track(key, message, digest ?? null);
    const isTournament = key.kind === 'card' && store.challenges.get(key.subject)?.closesAt;
    if (isTournament && !store.outbox.latest('podium', key.subject))
      store.outbox.plan({ ...key, kind: 'podium' });
  });
}

/** Tells the channel of a duel's post that a player has finished it elsewhere. False if no post is tracked. */
export function planDuelFinish({ store }: InWrite<Services>, { id }: Challenge, player: string): boolean {
  const post = store.outbox.latest('card', id);
  if (post) store.outbox.plan({ ...post, kind: 'finish', subject: id }, player);
  return post !== undefined;
}
