import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Tes parties',
  practice: 'Entraînement',
  unfinished: 'inachevée',
  open: 'Ouvrir une partie',

  leftUnfinished: 'Tu n’as pas terminé cette partie.',
  playOn: 'Continuer',
  replay: 'Rejouer',

  missed: {
    title: 'Donnes manquées',
    about: 'Ces donnes du jour sont closes. Tu peux encore les jouer, hors classement.',
    choose: 'Choisis un jour',
    none: 'Tu n’as manqué aucune donne du jour.',
  },
};
