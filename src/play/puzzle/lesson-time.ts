import { type PlayerContext, writeIfAble } from '../core/context.ts';

/**
 * Takes the time that a newcomer spends in the lesson off their waiting game, since time counts in standings.
 */
export async function excuseLesson(context: PlayerContext): Promise<void> {
  const { store, player, clock } = context;
  if (store.games.hasPlayed(player)) return;
  await writeIfAble(context, ({ store }) => store.games.restartClocks(player, clock()));
}
