import type { Words } from '../index.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, counted, either } from './format.ts';

export const picture: Words['picture'] = {
  labels: {
    reserve: 'RESERVE',
    reserveDealt: 'RESERVE GELEGT',
    deadEnd: 'KEINE ZÜGE MEHR',
    landing: { picked: 'HIER', hint: 'TIPP', mistake: 'VERLIERT' },
    turnedUp: 'NEU',
    victory: 'GEWONNEN!',
    chartCaption: 'Angelegte Karten, Zug um Zug',
    unscored: 'DIE PARTIE',
    trapCount: ({ avoided, met }) => `${avoided} VON ${met}`,
    traps: 'FALLEN UMGANGEN',
    won: 'GEWONNEN',
    joined: ({ joined, of }) => `${joined} VON ${of} ANGELEGT`,
    movesPlayed: ({ count }) => counted(count, { one: 'ZUG GESPIELT', other: 'ZÜGE GESPIELT' }),
    legend: {
      mistake: 'Fehler',
      'bad-luck': 'Pech',
      'good-luck': 'Glück',
      rewind: 'Rücksprung',
      lost: 'Verloren',
    },
  },

  facts: { time: 'Zeit', moves: 'Züge', rewinds: 'Rücksprünge', difficulty: 'Stufe' },
  notAttached: 'Kein Bild: Ich darf hier keine Dateien anhängen.',
  altBoard: 'Scorpion-Tisch, freie Karten zuletzt.',
  altColumn: ({ column, parts }) => `Spalte ${column}: ${parts.join(', ')}.`,
  altSequence: ({ high, low }) => `${cardName(high)} bis ${rankName(low)}`,
  column: ({ column, parts }) => `\`Spalte ${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }) => `${high} bis ${low}`,
  faceDown: ({ count }) => `${count} verdeckt`,
  empty: 'leer',
  order: 'Die letzte Karte jeder Zeile liegt frei.',
  reserve: ({ count }) => (count > 0 ? `Reserve: ${cardCount(count)}.` : 'Reserve gelegt.'),
  lifted: ({ suits }) => `Komplett: ${suits.map(suitName).join(', ') || 'keine Farbe'}.`,
  noMoves: 'Keine Züge mehr.',
  starsInReach: ({ count }) => `Erreichbare Sterne: ${count}.`,
  won: 'Alle vier Farben sind komplett. Die Partie ist gewonnen.',
  revealed: ({ column, cards }) => `Verdeckt in Spalte ${column}: ${cards.join(', ')}.`,
  locked: ({ cards }) => `Blockiert: ${cards.join(', ')}.`,
  canMove: ({ offers }) =>
    `Spielbar: ${offers.map(({ card, columns }) => `${card} auf Spalte ${either(columns.map(String))}`).join(', ')}.`,
};
