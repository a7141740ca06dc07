export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** A suit's thirteen cards, Ace to King. */
export const cardsOf = (suit: Suit): Card[] => RANKS.map((rank): Card => `${rank}${suit}`);

export const DECK: readonly Card[] = SUITS.flatMap(cardsOf);

const SUIT_SIGNS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const isKing = (card: Card): boolean => rankOf(card) === 'K';

const PARENTS = new Map(DECK.map((card, index) => [card, isKing(card) ? undefined : DECK[index + 1]]));

export const isCard = (text: string): text is Card => PARENTS.has(text as Card);

/** The one card that this one may be laid on: same suit, one rank higher. A King has none. */
export const parentOf = (card: Card): Card | undefined => PARENTS.get(card);

export const rankLabel = (rank: Rank): string => (rank === 'T' ? '10' : rank);

/** As players see it: `10♦`. */
export const cardLabel = (card: Card): string => rankLabel(rankOf(card)) + SUIT_SIGNS[suitOf(card)];
