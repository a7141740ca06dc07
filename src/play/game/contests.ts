// A game has none of the rules of dailies and challenges. It asks for them through the `Contest` interface
// here, which daily/contest.ts and challenge/contest.ts implement.
import type { DealNumber } from '../../engine/deal-number.ts';
import type { Attempt, Entry, Game } from '../../store/records.ts';
import type { InWrite, PlayerContext, Services } from '../core/context.ts';
import type { Refusal } from '../core/refusal.ts';
import type { Ranked } from '../scores/ranks.ts';
import type { Exclusion, Progress } from '../scores/standings.ts';

declare module '../core/context.ts' {
  interface Services {
    /** If two contests answer the same question, the one that is earlier in this list wins. */
    readonly contests: readonly Contest[];
  }
}

export type Title =
  | { readonly kind: 'deal'; readonly deal: DealNumber }
  /**
   * A daily's title has the deal's number only once the day has closed. A later game on that deal is also
   * titled by the day.
   */
  | { readonly kind: 'daily'; readonly day: number; readonly deal?: DealNumber }
  | { readonly kind: 'ranked' | 'tournament' | 'duel' };

/** What a board shows of the contests that its game is in. */
export interface ContestView {
  readonly daily?: {
    readonly day: number;
    readonly endsAt: number;
    readonly closesAt: number;
    readonly isLate: boolean;
  };
  /** The id of a challenge that the game is entered in, if those who see the board may know of it. */
  readonly challenge?: string;
  readonly tournament?: { readonly closesAt: number; readonly isLate: boolean };
  /** While a duel's game is open, this has the opponent's name, and their result once they have finished. */
  readonly duel?: { readonly name: string; readonly toBeat?: Attempt };
}

export interface ContestStakes {
  /** The game is the player's one result for the day. */
  readonly daily: boolean;
  /** The length of the daily streak that the player would lose, or zero. */
  readonly dailyStreak: number;
  /** The game is the player's result in this many challenges. */
  readonly challenges: number;
}

/** A result's present rank, on the one leaderboard or list of standings where it matters most. */
export interface Placing {
  readonly board: 'daily' | 'challenge' | 'week' | 'wins';
  readonly rank: number;
  readonly of: number;
}

/**
 * How a finished entry compares with its rival's. `ahead` means that the player did better, and `playing`
 * that the rival has yet to finish.
 */
export type Rival =
  | {
      readonly kind: 'ahead' | 'behind' | 'tied';
      readonly own: Ranked<Entry>;
      readonly theirs: Ranked<Entry>;
    }
  | ({ readonly kind: 'playing' } & Progress);

export interface ContestOutcome {
  readonly placing?: Placing;
  readonly rival?: Rival;
  readonly excluded?: Exclusion;
  /** The daily streak as this game left it, or zero. */
  readonly dailyStreak: number;
}

export interface Contest {
  /** Gives a refusal if nobody may start a game by that deal's number yet. */
  sealsDeal?(services: Services, deal: DealNumber): Refusal | undefined;
  /**
   * Gives a refusal if that deal may not be played on a shared board here yet, where everyone would see it.
   */
  sealsShowing(context: PlayerContext, deal: DealNumber): Refusal | undefined;
  /** Gives a refusal if others could still profit from a game's number or its winning lines. */
  sealsGame(services: Services, game: Game): Refusal | undefined;
  /** Gives a refusal if not even the game's own player may review it yet. */
  sealsReview(services: Services, game: Game): Refusal | undefined;
  title(services: Services, game: Game): Title | undefined;
  /** Says whether the game has missed the close of the contest that it is named after or entered in. */
  isLate(services: Services, game: Game): boolean;

  /** Says whether the player's first game on that deal, if they began it by its number, would be an entry. */
  awaits?(context: PlayerContext, deal: DealNumber): boolean;
  /** Is called when a game that some contest `awaits` has begun. */
  begun?(writing: InWrite<PlayerContext>, game: Game): void;
  /** Is called when a clean game gets its first hint, whether or not it is in this contest. */
  hinted?(writing: InWrite<PlayerContext>, game: Game): void;
  /** Is called when a game has ended, whether or not it is in this contest. */
  ended(writing: InWrite<PlayerContext>, game: Game): void;

  view(context: PlayerContext, game: Game): ContestView;
  /** Gives what the player loses in this contest if `game` ends as `ended`. */
  stakes(context: PlayerContext, game: Game, ended: Game): Partial<ContestStakes>;
  outcome(context: PlayerContext, game: Game): Partial<ContestOutcome>;

  /** Gives the name of a game's player if the viewer may review their game, and otherwise nothing. */
  opensReview(context: PlayerContext, game: Game): string | undefined;
  /** Gives the finished game that a review compares this one with. */
  beside?(context: PlayerContext, game: Game): { game: Game; name: string } | undefined;
}

/** Gives the first answer that any contest has. */
export const ask = <Answer>(
  { contests }: Services,
  question: (contest: Contest) => Answer | undefined,
): Answer | undefined =>
  contests.reduce<Answer | undefined>((found, each) => found ?? question(each), undefined);

/** Asks every contest, and merges their answers into one object. */
export const gather = <Parts extends object>(
  { contests }: Services,
  question: (contest: Contest) => Parts,
): Parts => Object.assign({}, ...contests.map(question).reverse());

export const missedItsClose = (services: Services, game: Game): boolean =>
  services.contests.some((contest) => contest.isLate(services, game));
