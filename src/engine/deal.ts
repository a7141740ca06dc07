import { type Card, cardsOf, RANKS, SUITS } from './cards.ts';
import { type DealNumber, FIRST_MERSENNE_DEAL } from './deal-number.ts';
import { mersenneTwister } from './mersenne.ts';
import { COLUMNS, type Position, RESERVE_SIZE } from './position.ts';

const COLUMNS_WITH_HIDDEN_CARDS = 4;
const HIDDEN_ROWS = 3;

const BY_RANK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));
const BY_SUIT: readonly Card[] = (['C', 'S', 'H', 'D'] as const).flatMap(cardsOf);

function shuffle(cards: readonly Card[], pick: (bound: number) => number): Card[] {
  const deck = [...cards];
  for (let i = deck.length - 1; i > 0; i--) {
    const j = pick(i + 1);
    [deck[i], deck[j]] = [deck[j] as Card, deck[i] as Card];
  }
  return deck;
}

/** PySolFC keeps Microsoft FreeCell's generator for the low numbers, and uses Python's for the rest. */
function shuffledDeck(seed: bigint): Card[] {
  if (seed >= FIRST_MERSENNE_DEAL) {
    const random = mersenneTwister(seed);
    return shuffle(BY_SUIT, (bound) => Math.floor(random() * bound));
  }
  let x = Number(seed);
  return shuffle(BY_RANK, (bound) => {
    x = (Math.imul(214013, x) + 2531011) >>> 0;
    return ((x >>> 16) & 0x7fff) % bound;
  });
}

/** The layout of that game number of Scorpion in PySolFC. It must stay the same for ever. */
export function openingOf(deal: DealNumber): Position {
  const deck = shuffledDeck(BigInt(deal)).reverse();
  const tableau = deck.slice(0, -RESERVE_SIZE);
  const columns = Array.from({ length: COLUMNS }, (_, column) => {
    const cards = tableau.filter((_card, index) => index % COLUMNS === column);
    const hidden = column < COLUMNS_WITH_HIDDEN_CARDS ? HIDDEN_ROWS : 0;
    return { down: cards.slice(0, hidden), up: cards.slice(hidden) };
  });
  return { columns, reserve: deck.slice(-RESERVE_SIZE) };
}
