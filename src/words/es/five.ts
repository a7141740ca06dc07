import type { Words } from '../index.ts';
import { date } from './format.ts';

export const five: Words['five'] = {
  name: 'Puzles del día',
  title: ({ day }) => `Puzles del día ${date(day)}`,
  heading: ({ level, of }) => `**Puzles del día** · ${level} de ${of}`,
  rule: 'Solo cuenta tu primer intento en cada uno.',
  lessonFirst: 'Solo cuenta tu primer intento en cada uno. ¿Primera vez? La lección dura un minuto.',
  yesterdays: ({ when }) =>
    `Son los puzles de ayer, que cuentan hasta las ${when}. Después vienen los de hoy.`,
  closed: 'Estos puzles ya cerraron, así que tu resultado no entrará en la clasificación.',
  missed: '❌ Fallaste este.',
  score: ({ count, of, time }) => `${count} de ${of} en ${time}`,
  secondGo: 'segundo intento',
  erased: 'Los empezaste antes de borrar tus datos, así que esto no entra en la clasificación.',
  inDm: 'Usa `/scorpion puzzle daily:True` en un servidor para entrar en su clasificación.',
  numbers: ({ numbers }) => `Sus números: ${numbers.join(' · ')}`,
  buttons: {
    puzzles: 'Puzles',
    today: 'Puzles de hoy',
    begin: 'Empezar los puzles',
    result: 'Ver resultado',
    more: 'Más puzles',
  },
};
