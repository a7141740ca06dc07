// What a game asks of the daily and the challenge, and tells them. Each answers from its own folder.
import type { DealNumber } from '../../engine/deal-number.ts';
import type { Attempt, Entry, Game } from '../../store/records.ts';
import type { InWrite, PlayerContext, Services } from '../core/context.ts';
import type { Refusal } from '../core/refusal.ts';
import type { Ranked } from '../scores/ranks.ts';
import type { Exclusion, Progress } from '../scores/standings.ts';

declare module '../core/context.ts' {
  interface Services {
    /** Where two of them answer, the earlier one holds. */
    readonly contests: readonly Contest[];
  }
}

export type Title =
  | { readonly kind: 'deal'; readonly deal: DealNumber }
  /** A daily has its number once the day has closed. A later game on that deal keeps the date. */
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
  /** This is the id of a challenge that onlookers may know of. */
  readonly challenge?: string;
  readonly tournament?: { readonly closesAt: number; readonly isLate: boolean };
  /** Whom an open game is played against in a duel, and their result once they have one. */
  readonly duel?: { readonly name: string; readonly toBeat?: Attempt };
}

export interface ContestStakes {
  /** The game is the player's one result for the day. */
  readonly daily: boolean;
  /** The length of the daily streak that it ends, or zero. */
  readonly dailyStreak: number;
  /** How many challenges it is the player's result in. */
  readonly challenges: number;
}

/** Where a result stands now, on the board that it matters most to. */
export interface Placing {
  readonly board: 'daily' | 'challenge' | 'week' | 'wins';
  readonly rank: number;
  readonly of: number;
}

/** The result, or the game under way, that an entry is measured against. `ahead`: the player did better. */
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
  /** Says why nobody may be dealt that number yet. */
  sealsDeal?(services: Services, deal: DealNumber): Refusal | undefined;
  /** Says why that deal may not be played out before this audience yet. */
  sealsShowing(context: PlayerContext, deal: DealNumber): Refusal | undefined;
  /** Says why others could still profit from a game's number or its winning lines. */
  sealsGame(services: Services, game: Game): Refusal | undefined;
  /** Says why not even its own player may review a game yet. */
  sealsReview(services: Services, game: Game): Refusal | undefined;
  title(services: Services, game: Game): Title | undefined;
  /** Says whether the game has missed the close of the contest that it is named after or entered in. */
  isLate(services: Services, game: Game): boolean;

  /** Says whether a first game that is begun by that number would be an entry. */
  awaits?(context: PlayerContext, deal: DealNumber): boolean;
  /** Such a game has begun. */
  begun?(writing: InWrite<PlayerContext>, game: Game): void;
  /** Any game has had its first hint. */
  hinted?(writing: InWrite<PlayerContext>, game: Game): void;
  /** Any game has ended. */
  ended(writing: InWrite<PlayerContext>, game: Game): void;

  view(context: PlayerContext, game: Game): ContestView;
  /** Says what it costs if `game` ends as `ended` does. */
  stakes(context: PlayerContext, game: Game, ended: Game): Partial<ContestStakes>;
  outcome(context: PlayerContext, game: Game): Partial<ContestOutcome>;

  /** Gives the name of a game's player, if the viewer is a rival who may review it. */
  opensReview(context: PlayerContext, game: Game): string | undefined;
  /** Gives the finished game to set beside an ended one in its review. */
  beside?(context: PlayerContext, game: Game): { game: Game; name: string } | undefined;
}

/** Gives the first answer that any contest has. */
export const ask = <Answer>(
  { contests }: Services,
  question: (contest: Contest) => Answer | undefined,
): Answer | undefined =>
  contests.reduce<Answer | undefined>((found, each) => found ?? question(each), undefined);

/** Puts together the parts that the contests give. */
export const gather = <Parts extends object>(
  { contests }: Services,
  question: (contest: Contest) => Parts,
): Parts => Object.assign({}, ...contests.map(question).reverse());

export const missedItsClose = (services: Services, game: Game): boolean =>
  services.contests.some((contest) => contest.isLate(services, game));
