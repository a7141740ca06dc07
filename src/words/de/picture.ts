import type { Words } from '../index.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, either } from './format.ts';

export const picture: Words['picture'] = {
  labels: {
    reserve: 'RESERVE',
    reserveDealt: 'RESERVE GELEGT',
    deadEnd: 'KEINE ZÜGE MEHR',
    landing: { picked: 'HIER', hint: 'TIPP', mistake: 'VERLIERT' },
    turnedUp: 'NEU',
    victory: 'GEWONNEN!',
    won: 'GEWONNEN',
  },

  facts: { time: 'Zeit', moves: 'Züge', rewinds: 'Rücksprünge', difficulty: 'Stufe' },
  notAttached: 'Kein Bild: Ich darf hier keine Dateien anhängen.',
  altBoard: 'Scorpion-Tisch, freie Karten zuletzt.',
  altColumn: ({ column, parts }) => `Spalte ${column}: ${parts.join(', ')}.`,
  altSequence: ({ high, low }) => `${cardName(high)} bis ${rankName(low)}`,
  column: ({ column, parts }) => `\`${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }) => `${high} bis ${low}`,
  faceDown: ({ count }) => `${count} verdeckt`,
  empty: 'leer',
  order: 'Spalten 1 bis 7, die freie Karte zuletzt:',
  reserve: ({ count }) => (count > 0 ? `Reserve: ${cardCount(count)}.` : 'Reserve gelegt.'),
  lifted: ({ suits }) => `Komplett: ${suits.map(suitName).join(', ')}.`,
  noMoves: 'Keine Züge mehr.',
  starsInReach: ({ count }) => `Erreichbare Sterne: ${count}.`,
  won: 'Alle vier Farben sind komplett. Die Partie ist gewonnen.',
  revealed: ({ column, cards }) => `Verdeckt in Spalte ${column}: ${cards.join(', ')}.`,
  canMove: ({ offers }) =>
    `Spielbar: ${offers.map(({ card, columns }) => `${card} → ${either(columns.map(String))}`).join(', ')}.`,
};
