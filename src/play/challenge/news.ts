// The bot sends no DM, so a player hears of what rivals did elsewhere when they next use it.
import type { Entry } from '../../store/records.ts';
import { type PlayerContext, writeIfAble } from '../core/context.ts';
import { findChallenge } from '../game/entries.ts';
import { challengeStandings } from '../scores/standings.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';

export interface ChallengeNews {
  readonly challenge: ChallengeView;
  /** The best first. If there are none, the news is that the player has been offered this rematch. */
  readonly finishers: readonly Entry[];
}

/** The news of one challenge, given once. */
export async function takeChallengeNews(context: PlayerContext): Promise<ChallengeNews | undefined> {
  const { store, player } = context;
  const news = store.challenges.news(player);
  if (!news[0]) return undefined;
  await writeIfAble(context, (writing) => {
    for (const each of news) writing.store.challenges.dropNews(player, each);
  });

  const challenge = findChallenge(context, news[0].challenge);
  const standings = challengeStandings(context, challenge);
  const finishers = news
    .flatMap(({ rival }) => standings.resultOf(rival) ?? [])
    .sort((a, b) => a.sortKey - b.sortKey);
  const view = challengeViewOf(context, challenge, player);
  const isOffer = challenge.rematchOf !== null && view.canAccept;
  return finishers.length > 0 || isOffer ? { challenge: view, finishers } : undefined;
}
