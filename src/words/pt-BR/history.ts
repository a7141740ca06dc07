import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Suas partidas',
  practice: 'Treino',
  unfinished: 'inacabada',
  open: 'Abrir uma partida',

  leftUnfinished: 'Você não terminou esta partida.',
  playOn: 'Continuar',
  replay: 'Repetir',

  missed: {
    title: 'Diários pendentes',
    about: 'Estes diários já fecharam. Você ainda pode jogá-los, sem valer para o ranking.',
    choose: 'Escolha um dia',
    none: 'Você não tem diários pendentes.',
  },
};
