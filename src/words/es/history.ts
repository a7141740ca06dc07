import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Tus partidas',
  practice: 'Práctica',
  unfinished: 'sin terminar',
  open: 'Abrir una partida',

  leftUnfinished: 'Dejaste esta partida sin terminar.',
  playOn: 'Seguir jugando',
  replay: 'Repetir',

  missed: {
    title: 'Diarios pendientes',
    about: 'Estos diarios ya cerraron. Aún puedes jugarlos, pero no puntúan.',
    choose: 'Elige un día',
    none: 'No tienes diarios pendientes.',
  },
};
