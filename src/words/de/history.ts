import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Deine Partien',
  practice: 'Übung',
  unfinished: 'nicht beendet',
  open: 'Partie öffnen',

  leftUnfinished: 'Du hast diese Partie nicht beendet.',
  playOn: 'Weiterspielen',
  replay: 'Wiederholen',

  missed: {
    title: 'Verpasste Tagesspiele',
    about: 'Diese Tagesspiele sind vorbei. Du kannst sie ungewertet nachholen.',
    choose: 'Tag wählen',
    none: 'Du hast kein Tagesspiel verpasst.',
  },
};
