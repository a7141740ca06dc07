import type { Words } from '../index.ts';
import { either, list, plural } from './format.ts';

export const reasons: Words['reasons'] = {
  circle: ({ count }) => `${count} Karten warten aufeinander, keine kann zuerst weg.`,
  noColumn: ({ card }) => `${card} braucht eine leere Spalte, doch in allen 7 stecken Karten fest.`,
  sealed: ({ cards }) =>
    `${list(cards)} ${plural(cards.length, { one: 'kommt', other: 'kommen' })} nie weg, also lässt sich keine Karte mehr aufdecken.`,

  covered: ({ card, needs, cover }) => `${card} braucht ${needs}, doch darauf liegt ${cover}.`,
  coveredBySelf: ({ card, needs }) => `${card} braucht ${needs}, liegt aber selbst darauf.`,
  carried: ({ card, needs, carriers }) =>
    `${card} braucht ${needs}, doch beide bleiben im selben Stapel, bis ${either(carriers)} wegzieht.`,
  carriedAlone: ({ card, needs }) =>
    `${card} braucht ${needs}, doch die Karte muss erst aus demselben Stapel heraus.`,
  unseen: ({ card, needs }) => `${card} braucht ${needs}, doch die Karte liegt verdeckt.`,
  king: ({ card, blocker }) => `${card} hat keine leere Spalte, und seine Farbe wartet auf ${blocker}.`,
  kingCovered: ({ card, needs, blocker }) =>
    `${card} hat keine leere Spalte, und seine Farbe braucht ${needs}, doch darauf liegt ${blocker}.`,
  holding: ({ column, link }) => `Spalte ${column} ist blockiert: ${link}`,
  baseKing: ({ card, blocker }) => `${card} bleibt liegen, solange seine Farbe auf ${blocker} wartet.`,
  baseKingCovered: ({ card, needs, blocker }) =>
    `${card} bleibt liegen, denn seine Farbe braucht ${needs}, und darauf liegt ${blocker}.`,
};
