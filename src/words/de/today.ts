import type { Words } from '../index.ts';
import { points } from './format.ts';

export const today: Words['today'] = {
  title: 'Heute',
  names: { daily: 'Tagesspiel', puzzles: 'Rätsel', easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  next: {
    daily: 'Tagesspiel',
    puzzles: 'Tagesrätsel',
    easy: 'Jetzt Leicht',
    medium: 'Jetzt Mittel',
    hard: 'Jetzt Schwer',
  },
  states: { open: 'Noch offen', 'under-way': 'Läuft', won: 'Gewonnen', 'given-up': 'Aufgegeben' },
  upTo: ({ count }) => `Bis zu ${points(count)}`,
  solved: ({ count, of }) => `${count} von ${of} gelöst`,
  rank: ({ rank, of }) => `Platz ${rank} von ${of}`,
  pick: '**Wähle eine Partie von heute.**',
  allPlayed: '🎉 **Für heute hast du alles gespielt.** Weitere Partien bringen noch Sterne.',
  dailyElsewhere: ({ button }) =>
    `Das Tagesspiel hast du woanders begonnen. Tippe auf **${button}**, damit es auch hier zählt.`,
  newGames: ({ when }) => `Neue Partien um ${when}`,
};
