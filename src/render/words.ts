export { cardName, SUIT_NAMES } from '../engine/cards.ts';
