import type { Words } from '../index.ts';
import { date } from './format.ts';

export const five: Words['five'] = {
  name: 'Casse-têtes du jour',
  title: ({ day }) => `Casse-têtes du jour ${date(day)}`,
  heading: ({ level, of }) => `**Casse-têtes du jour** · ${level} sur ${of}`,
  rule: 'Seul ton premier essai compte.',
  lessonFirst: 'Pour les cinq, seul ton premier essai compte. Tu débutes\u00a0? La leçon prend une minute.',
  yesterdays: ({ when }) =>
    `Ce sont ceux d’hier, qui comptent jusqu’à ${when}. Ceux d’aujourd’hui viennent ensuite.`,
  closed: 'Ces casse-têtes sont clos, donc tu ne figureras pas dans les résultats.',
  missed: '❌ Tu as manqué celui-ci.',
  score: ({ count, of, time }) => `${count} sur ${of} en ${time}`,
  secondGo: 'deuxième essai',
  erased: 'Tu les avais commencés avant d’effacer tes données, donc tu ne figures pas dans les résultats.',
  inDm: 'Lance `/scorpion puzzle daily:True` sur un serveur pour figurer dans ses résultats.',
  numbers: ({ numbers }) => `Leurs numéros\u00a0: ${numbers.join(' · ')}`,
  buttons: {
    puzzles: 'Casse-têtes',
    today: 'Ceux du jour',
    begin: 'Commencer',
    result: 'Mon résultat',
    more: 'En faire d’autres',
  },
};
