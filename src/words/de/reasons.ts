import type { Words } from '../index.ts';
import { moveDative } from './cards.ts';
import { either, list, plural } from './format.ts';

export const reasons: Words['reasons'] = {
  why: 'Warum?',
  stuck: ({ cards }) =>
    `${list(cards)} ${plural(cards.length, { one: 'steckt', other: 'stecken' })} für immer fest.`,
  ahead: ({ cards }) => `Alles blockiert, wie hier nach ${list(cards)}.`,
  theReserve: 'der Reserve',
  deep: 'Die Erklärung wäre hier zu lang.',
  keptWin: ({ move }) => `Mit ${moveDative(move)} war der Sieg drin.`,

  covered: ({ card, needs, cover }) => `${card} braucht ${needs}, doch darauf liegt ${cover}.`,
  coveredBySelf: ({ card, needs }) => `${card} braucht ${needs}, liegt aber selbst darauf.`,
  carried: ({ card, needs, carriers }) =>
    `${card} braucht ${needs}, trägt sie aber, bis ${either(carriers)} zieht.`,
  carriedAlone: ({ card, needs }) => `${card} braucht ${needs}, trägt sie aber selbst.`,
  unseen: ({ card }) => `${card} braucht eine Karte, die verdeckt liegt.`,
  noneFirst: 'Also kann keine zuerst weg.',
  sealed: 'Und sie liegen auf allen verdeckten Karten.',
};
