import type { Words } from '../index.ts';

export const typed: Words['typed'] = {
  deal: ['Verteilung', 'Verteilungen'],
  puzzle: ['Rätsel', 'Raetsel'],
  number: ['Spiel', 'Partie', 'Nummer', 'Nr'],
  counted: 'von Stern Sterne Zug Züge Zügen Karten Punkte Spieler Tage Minuten Sekunden Versuche'.split(' '),
  joining: ['und', 'oder', 'bis'],
};
