import type { Words } from '../index.ts';
import { date } from './format.ts';

export const five: Words['five'] = {
  name: 'Quebra-cabeças do dia',
  title: ({ day }) => `Quebra-cabeças do dia ${date(day)}`,
  heading: ({ level, of }) => `**Quebra-cabeças do dia** · ${level} de ${of}`,
  rule: 'Só vale a primeira tentativa em cada um.',
  lessonFirst: 'Só vale a primeira tentativa em cada um. Primeira vez? O tutorial leva um minuto.',
  yesterdays: ({ when }) => `Estes são os de ontem, que valem até ${when}. Os de hoje vêm depois.`,
  closed: 'Estes quebra-cabeças já fecharam, então seu resultado fica fora da classificação.',
  missed: '❌ Você errou este.',
  score: ({ count, of, time }) => `${count} de ${of} em ${time}`,
  secondGo: 'segunda tentativa',
  erased: 'Você os começou antes de apagar seus dados, então isto fica fora da classificação.',
  inDm: 'Use `/scorpion puzzle daily:True` em um servidor para entrar na classificação dele.',
  numbers: ({ numbers }) => `Os números: ${numbers.join(' · ')}`,
  buttons: {
    puzzles: 'Quebra-cabeças',
    today: 'Os de hoje',
    begin: 'Começar',
    result: 'Ver resultado',
    more: 'Jogar mais',
  },
};
