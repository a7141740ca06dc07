// The bot sends no DM, so what a player or an admin has to hear waits for their next command or ended game.

import { newsPost } from './challenge/finishes.ts';
import type { InteractionContext } from './context.ts';
import { note } from './message/post.ts';
import { lines } from './message/text.ts';
import { titleText } from './message/titles.ts';
import { troubleNote } from './server/troubles.ts';

export async function tellNews(context: InteractionContext): Promise<void> {
  const { words, player, answer } = context;
  const troubles = await player.takeNewTroubles();
  if (troubles.length > 0) await answer.post(troubleNote(words, troubles));
  const voids = (await player.takeVoidNews()).map(({ title, isHere }) =>
    words.wins[isHere ? 'voidedHere' : 'voidedElsewhere']({ title: titleText(words, title) }),
  );
  if (voids.length > 0) await answer.post(note(lines(...voids)));
  const news = await player.takeChallengeNews();
  if (news) await answer.post(newsPost(words, news, player.id));
}
