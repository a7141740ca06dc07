import { type PlayerContext, writeIfAble } from '../core/context.ts';

/** Time ranks a game, so what a newcomer spends in the lesson is taken off the game that waits for them. */
export async function excuseLesson(context: PlayerContext): Promise<void> {
  const { store, player, clock } = context;
  if (store.games.hasPlayed(player)) return;
  await writeIfAble(context, ({ store }) => store.games.restartClocks(player, clock()));
}
