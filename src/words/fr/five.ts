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
  closed: 'Ces casse-têtes sont clos\u00a0: ton résultat ne sera pas classé.',
  missed: '❌ Tu as manqué celui-ci.',
  score: ({ count, of, time }) => `${count} sur ${of} en ${time}`,
  secondGo: 'deuxième essai',
  erased: 'Tu les avais commencés avant d’effacer tes données\u00a0: ce résultat n’est pas classé.',
  inDm: 'Lance `/scorpion puzzle daily:True` sur un serveur pour entrer dans son classement.',
  numbers: ({ numbers }) => `Leurs numéros\u00a0: ${numbers.join(' · ')}`,
  buttons: {
    puzzles: 'Casse-têtes',
    today: 'Ceux du jour',
    begin: 'Commencer',
    result: 'Mon résultat',
    more: 'En faire d’autres',
  },
};
