import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Tes parties',
  practice: 'Entraînement',
  traps: ({ avoided, met }) => `🪤 évités\u00a0: ${avoided} sur ${met}`,
  review: 'Analyser une partie',
  share: 'Partager un résultat',
  unfinished: 'Inachevée\u00a0: tu peux continuer',
  playOn: 'Continuer ou rejouer, hors classement',
  replay: 'Rejouer une donne (non classée)',
  missed: 'Rattraper une donne du jour (non classée)',
};
