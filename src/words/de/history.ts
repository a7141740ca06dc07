import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Deine Partien',
  practice: 'Übung',
  traps: ({ avoided, met }) => `🪤 ${avoided} von ${met} umgangen`,
  review: 'Partie analysieren',
  share: 'Ergebnis teilen',
  unfinished: 'Offen: Du kannst weiterspielen',
  playOn: 'Weiter oder noch einmal, ungewertet',
  replay: 'Verteilung wiederholen, ungewertet',
  missed: 'Tagesspiel nachholen, ungewertet',
};
