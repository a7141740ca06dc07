import type { Words } from '../index.ts';
import { counted, date, moves, number, rewinds } from './format.ts';

export const common: Words['common'] = {
  start: 'Partie starten',
  playDaily: 'Zum Tagesspiel',
  cancel: 'Abbrechen',
  back: 'Zurück',
  previous: 'Zurück',
  next: 'Weiter',
  review: 'Analyse',
  share: 'Teilen',
  standings: 'Tabelle',
  nothingChanged: 'Es wurde nichts geändert.',
  noGames: 'Noch keine beendeten Partien.',
  unnamed: 'Ohne Namen',
  page: ({ page, pages }) => `Seite ${number(page)} von ${number(pages)}`,
  moves: ({ count }) => moves(count),
  rewinds: ({ count }) => rewinds(count),
  stars: ({ count }) => counted(count, { one: 'Stern', other: 'Sterne' }),
  keptInHome: ({ channel }) => `Nur du siehst das, denn auf diesem Server wird in ${channel} gespielt.`,

  titles: {
    deal: ({ deal }) => `Verteilung #${deal}`,
    daily: ({ day }) => `Tagesspiel ${date(day)}`,
    ranked: 'Gewertete Verteilung',
    tournament: 'Turnier',
    duel: 'Duell',
  },
  grades: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', any: 'Beliebig' },
};
