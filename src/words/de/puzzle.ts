import type { Words } from '../index.ts';
import { moveName } from './cards.ts';
import { number, signed } from './format.ts';

export const puzzle: Words['puzzle'] = {
  heading: ({ puzzle, level }) => `**Rätsel #${puzzle}** · Stufe ${level}`,
  task: 'Finde die Reihenfolge, die gewinnt.',
  goOn: ({ move }) => `✓ ${moveName(move)}. Und jetzt?`,

  loses: ({ move }) => `❌ **${moveName(move)} verliert.**`,

  solved: '✅ **Gelöst!** Der Rest ging von selbst.',
  run: ({ count }) => `${number(count)} in Folge.`,
  bestRun: ({ count }) => `${number(count)} in Folge, dein Rekord!`,

  rating: ({ rating, change }) => `Wertung: **${number(rating)}** (${signed(change)}).`,
  wins: ({ move }) => `💡 **${moveName(move)}** gewinnt.`,
  ownLevel: 'Die Nummer legt die Stufe fest, deine Wahl gilt hier also nicht.',
  noSuchPuzzle: ({ puzzle }) => `Es gibt kein Rätsel mit der Nummer ${puzzle}, hier ist ein anderes.`,
  isADeal: 'Das ist eine Verteilung und kein Rätsel. Öffne sie mit `/scorpion play`.',
  notANumber:
    'Darin finde ich keine Rätselnummer. Gib die sieben Ziffern aus der Kopfzeile eines Rätsels ein oder füge den geteilten Post ein.',

  solvedBy: ({ name }) => `${name} hat es gelöst. Schaffst du das auch?`,
  solvedCleanBy: ({ name }) => `${name} hat es auf Anhieb gelöst. Schaffst du das auch?`,

  buttons: {
    tryAgain: 'Noch mal',
    show: 'Zeig es',
    skip: 'Weiter',
    next: 'Nächstes Rätsel',
    byRating: 'Zurück zu meiner Wertung',
    tryIt: 'Ausprobieren',
  },
};
