import type { Words } from '../index.ts';

export const lesson: Words['lesson'] = {
  start: 'Spielen lernen',
  heading: ({ part, parts }) => `Lektion · ${part} von ${parts}`,
  steps: {
    join: 'Eine Karte kommt auf die nächsthöhere ihrer Farbe, wenn die am Spaltenende liegt. Leg 6♥\ufe0e auf Spalte 4.',
    complete:
      '6♥\ufe0e ist an 7♥\ufe0e **angelegt**. Jetzt passt 5♥\ufe0e, und die Farbe reicht vom König bis zum Ass.',
    suitDone:
      'Eine komplette Farbe verlässt den Tisch, mit allen vier gewinnst du. Dazu legst du 48 Karten an, darum zählt eine Partie ab „0/48“ hoch.',
    carry: 'Spielst du eine Karte, wandert alles mit, was auf ihr liegt, ob geordnet oder nicht.',
    turnUp: 'Leg eine verdeckte Karte frei, und sie dreht sich um.',
    king: 'Ein König! Nur Könige dürfen auf eine leere Spalte.',
    kingPlaced: 'Er hat Platz für Q♠\ufe0e gemacht. So gräbst du Karten aus.',
    trap: 'Nicht jeder Zug ist gut: Schau, was 7♦\ufe0e anrichtet.',
    lock: 'Das ist eine **Blockade**: Die markierten Karten stecken für immer fest. Jeder Pfeil zeigt auf die Karte, die sie brauchen.',
    links: 'Mit einer Blockade ist die Partie verloren, also nimm den Zug zurück.',
    choose: 'Die Reihenfolge entscheidet: Welche Karte zuerst?',
    finish: 'Genau! Jetzt kann nichts mehr schiefgehen, **Abräumen** spielt den Rest.',
    end: 'Das ist Scorpion! In einer ganzen Partie kommt die **Reserve** dazu: drei Karten, die du legst, wenn du feststeckst.',
  },
  tryPuzzle: 'Rätsel lösen',
  backToGame: 'Zu meiner Partie',
};
