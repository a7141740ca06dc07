// Creates challenges and rematches, and reads a challenge for its Standings.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Difficulty } from '../../engine/grade.ts';
import type { Challenge, GradedDeal, Person } from '../../store/records.ts';
import { DAY, HOUR } from '../../support/clock.ts';
import { isInAudience } from '../core/audience.ts';
import { type InWrite, newId, type PlayerContext } from '../core/context.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { gradeDeal, winnableDeal } from '../game/deals.ts';
import { gamesOn, ownGame } from '../game/games.ts';
import { hidesGrade, refuseToDeal, sealOf } from '../game/secrets.ts';
import { pageSizeFor } from '../scores/ranks.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';
import { REMATCH, tellInPrivate } from './endings.ts';
import { enter, findChallenge } from './entries.ts';
import { challengeStandings, personIn, rivalOf } from './rivals.ts';

export const TERMS = ['hour', 'day', 'three-days', 'week'] as const;
export type Term = (typeof TERMS)[number];
const TERM_MS: Record<Term, number> = { hour: HOUR, day: DAY, 'three-days': 3 * DAY, week: 7 * DAY };

export interface ChallengeRequest {
  readonly friend?: string;
  /** The friend's name and avatar, if Discord sent them with the request. */
  readonly invited?: Person;
  readonly deal?: DealNumber;
  readonly difficulty?: Difficulty;
  /** The challenge closes after this long. That makes it a tournament, or with a friend a timed duel. */
  readonly closes?: Term;
}

type MadeChallenge =
  | { readonly kind: 'created'; readonly challenge: ChallengeView }
  /** An earlier tap has posted it already, in that channel. */
  | { readonly kind: 'posted'; readonly challenge: ChallengeView; readonly channel: string | null };

export type NewChallenge =
  | MadeChallenge
  /** Nothing was posted: the challenger must first hear that the deal cannot be won. */
  | { readonly kind: 'unwinnable'; readonly deal: DealNumber };

function create(
  context: InWrite<PlayerContext>,
  graded: GradedDeal,
  request: ChallengeRequest,
  rematchOf?: Challenge,
): Challenge {
  const { store, player, place } = context;
  const { deal, difficulty, verdict, fair } = graded;
  const { friend, closes } = request;
  const createdAt = context.clock();
  const lasts = closes ? TERM_MS[closes] : rematchOf?.closesAt && rematchOf.closesAt - rematchOf.createdAt;
  const challenge: Challenge = {
    id: newId(context),
    place,
    channel: context.channel ?? null,
    post: null,
    deal,
    difficulty,
    verdict,
    fair,
    challenger: player,
    friend: friend ?? null,
    named: friend !== undefined,
    chosen: request.deal !== undefined,
    createdAt,
    closesAt: lasts ? createdAt + lasts : null,
    closed: false,
    rematchOf: rematchOf?.id ?? null,
  };
  store.players.introduce(context, place);
  if (friend) store.players.add(friend);
  if (request.invited) context.invited.set(challenge.id, request.invited);
  store.challenges.insert(challenge);
  return challenge;
}

const created = (context: PlayerContext, challenge: Challenge): MadeChallenge => ({
  kind: 'created',
  challenge: challengeViewOf(context, challenge),
});

const posted = (context: PlayerContext, challenge: Challenge): MadeChallenge => ({
  kind: 'posted',
  challenge: challengeViewOf(context, challenge, { viewer: context.player }),
  channel: challenge.channel,
});

/**
 * Says whether the challenge's post is still there, as far as the bot knows. A live post is dropped from the
 * outbox once the bot finds it deleted.
 */
const hasPost = ({ store }: PlayerContext, { id, post }: Challenge): boolean =>
  post === 'fixed' || store.outbox.latest('card', id) !== undefined;

/**
 * A challenge's post shows its deal's number and grade, so this refuses a deal that must still be secret.
 * That is so while its daily or tournament runs, and while the player has a dealt or shuffled game open on
 * it.
 */
function refuseToPublish(context: PlayerContext, deal: DealNumber): void {
  refuseToDeal(context, deal);
  for (const game of gamesOn(context, deal)) {
    refuse(sealOf(context, game));
    if (game.status === 'open' && game.origin === 'dealt') throw new Refusal('dealt-still-open');
    if (hidesGrade(game)) throw new Refusal('shuffle-still-open');
  }
}

function dealFor(context: PlayerContext, { deal, difficulty }: ChallengeRequest): Promise<GradedDeal> {
  if (deal) refuseToPublish(context, deal);
  context.limits.spend(context.player, 'games');
  if (deal) return gradeDeal(context, deal);
  // The default is never easy. Random taps win two easy deals in five with no rewind, so one would not show
  // who plays better.
  const usual = context.store.players.choice(context.player) === 'hard' ? 'hard' : 'medium';
  return winnableDeal(context, difficulty ?? usual);
}

export async function createChallenge(
  context: PlayerContext,
  request: ChallengeRequest,
  warned = false,
): Promise<NewChallenge> {
  if (request.friend === context.player) throw new Refusal('challenge-self');
  const graded = await dealFor(context, request);
  if (graded.verdict === 'unwinnable' && !warned) return { kind: 'unwinnable', deal: graded.deal };
  return context.write((writing) => created(context, create(writing, graded, request)));
}

/**
 * Gives the deal of the game that the player wants to challenge others on, or refuses if it is still secret.
 */
export function askToChallenge(context: PlayerContext, id: string): GradedDeal {
  const { deal, difficulty, verdict, fair } = ownGame(context, id);
  refuseToPublish(context, deal);
  return { deal, difficulty, verdict, fair };
}

/**
 * Challenges a friend, or everyone, on the deal of one of the player's games. Asking twice gives the same
 * challenge.
 */
export function challengeFromGame(
  context: PlayerContext,
  id: string,
  friend?: string,
  invited?: Person,
): Promise<MadeChallenge> {
  const { player } = context;
  return context.write((writing): MadeChallenge => {
    if (friend === player) throw new Refusal('challenge-self');
    const game = ownGame(context, id);
    refuseToPublish(context, game.deal);
    context.limits.spend(player, 'games');
    const isSame = (each: Challenge): boolean =>
      each.challenger === player && each.closesAt === null && (friend ? each.friend === friend : !each.named);
    const earlier = writing.store.challenges
      .ofGame(id)
      .find((each) => isInAudience(context, each) && isSame(each));
    if (earlier && hasPost(context, earlier)) return posted(context, earlier);
    const challenge = earlier ?? create(writing, game, { deal: game.deal, friend, invited });
    if (!earlier && game.origin !== 'practice') enter(writing, challenge, game);
    return created(context, challenge);
  });
}

/**
 * Makes a duel on a new deal between the challenger and a rival, with the same difficulty and time limit.
 * Either may ask for it, and if both do they get the same one.
 */
export async function rematch(context: PlayerContext, id: string, rival: string): Promise<NewChallenge> {
  const { store, player } = context;
  const first = findChallenge(context, id);
  const { challenger, friend, difficulty } = first;
  const tookPart = rival === friend || store.challenges.gameOf(id, rival) !== undefined;
  if (!challenger || !tookPart || ![challenger, rival].includes(player)) throw new Refusal('no-rematch');

  const existing = (): NewChallenge | undefined => {
    const earlier = store.challenges.rematchOf(id, challenger, rival);
    return earlier === undefined ? undefined : posted(context, findChallenge(context, earlier));
  };
  const other = player === rival ? challenger : rival;
  const request = {
    friend: other,
    invited: personIn(context, first, other),
    difficulty: difficulty ?? undefined,
  };
  const isApart = !isInAudience(context, first) || store.challenges.viaOf(id, request.friend) !== undefined;
  const offer = (writing: InWrite<PlayerContext>, graded: GradedDeal): NewChallenge => {
    const next = create(writing, graded, request, first);
    if (isApart) tellInPrivate(writing, next, request.friend, REMATCH);
    return created(context, next);
  };
  const deal = async (): Promise<NewChallenge> => {
    const graded = await dealFor(context, request);
    return context.write((writing) => existing() ?? offer(writing, graded));
  };
  return existing() ?? deal();
}

/** Call this when a rematch could not be posted, so that either player can ask for it again. */
export const withdrawRematch = (context: PlayerContext, id: string): Promise<void> =>
  context.write(({ store }) => store.challenges.unlinkRematch(id));

/**
 * Call this after posting a challenge where the bot cannot edit it. A post that it can edit goes to
 * `trackPost`.
 */
export const noteFixedPost = (context: PlayerContext, id: string, channel: string): Promise<void> =>
  context.write(({ store }) => store.challenges.notePosted(id, channel, 'fixed'));

export const hasChallenge = ({ store }: PlayerContext, id: string): boolean =>
  store.challenges.get(id) !== undefined;

/** Gives a challenge as its Standings show it to this player, with the head-to-head score as it is now. */
export function challenge(context: PlayerContext, id: string, page = 0): ChallengeView {
  const { store, player } = context;
  const found = findChallenge(context, id);
  const hasResult = challengeStandings(context, found).resultOf(player) !== undefined;
  const rival =
    player === found.challenger ? rivalOf(context, found, player) : hasResult ? player : undefined;
  const { match, ...view } = challengeViewOf(context, found, {
    viewer: player,
    rival,
    page,
    size: pageSizeFor(context),
  });
  return {
    ...view,
    match: match && {
      ...match,
      score: store.entries.headToHead(match.challenger.player, match.rival.player, Infinity),
    },
    isForAdmin: context.managesServer && found.place === context.place,
  };
}
