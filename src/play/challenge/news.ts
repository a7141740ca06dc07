// How players hear of each other's finishes.
import type { Entry } from '../../store/records.ts';
import { type PlayerContext, writeIfAble } from '../core/context.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';
import { findChallenge } from './entries.ts';
import { isToldHere } from './finishes.ts';
import { challengeStandings } from './rivals.ts';

export interface ChallengeNews {
  readonly challenge: ChallengeView;
  /** The best first. If there are none and the challenge is open, the news is that the player has been offered this rematch. */
  readonly finishers: readonly Entry[];
}

/** The challenges of an ended game whose finish is to be announced in this channel. */
export const challengesToTell = (context: PlayerContext, game: string): ChallengeView[] =>
  context.store.challenges
    .ofGame(game)
    .filter((challenge) => isToldHere(context, challenge))
    .map((challenge) => challengeViewOf(context, challenge, context.player));

/** The bot sends no DM, so news from elsewhere waits until the player next uses it. One challenge's is given, once. */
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
  if (view.isClosed) {
    const others = view.standings.rows.filter((row) => row.player !== player);
    return { challenge: view, finishers: others };
  }
  const isOffer = challenge.rematchOf !== null && view.canAccept;
  return finishers.length > 0 || isOffer ? { challenge: view, finishers } : undefined;
}
