import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Deine Partien',
  count: ({ count }) => games(count),
  practice: 'Übung',
  traps: ({ avoided, met }) => `🪤 ${avoided} von ${met} umgangen`,
  review: 'Partie analysieren',
  share: 'Ergebnis teilen',
  unfinished: 'Offen: Du kannst weiterspielen',
  playOn: 'Weiter oder noch einmal, ungewertet',
  replay: 'Verteilung wiederholen, ungewertet',
  missed: 'Tagesspiel nachholen, ungewertet',
};
