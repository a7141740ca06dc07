import type { Words } from '../index.ts';
import { dayAndMonth, days, list, number, players, plural, weekday } from './format.ts';

export const daily: Words['daily'] = {
  coming: 'Buscando el reparto de hoy. Aparecerá aquí en un momento.',

  notHereYet: ({ button }) =>
    `Empezaste este diario en otro sitio. Toca **${button}** para salir también en esta lista.`,
  joinHere: 'Apuntarme aquí',
  playedElsewhere: 'Lo jugaste en otro sitio, así que no está en esta lista.',
  removed: 'Un admin te excluyó de la clasificación de este servidor.',
  voided: 'Un admin anuló aquí esta victoria, así que no entra en la clasificación.',
  erased: 'No entra en la clasificación, porque viste este reparto antes de borrar tus datos.',
  ownStreak: ({ count }) => `☀️ Tu racha diaria: ${days(count)}`,
  serversStreak: ({ count }) => `Racha grupal: ${days(count)}`,
  inDm: 'Usa `/scorpion daily` en un servidor para entrar en su clasificación.',
  earlier: 'Día anterior',
  later: 'Día siguiente',

  post: {
    title: ({ day }) => `**Escorpión del ${weekday(day)}**`,
    pastTitle: ({ day }) => `**Escorpión del ${dayAndMonth(day)}**`,
    streak: ({ count }) => `🔥 Racha grupal: ${days(count)}`,
    streakAtRisk: ({ count }) => `🔥 Racha grupal: ${days(count)}. ¡Que siga!`,
    champions: ({ mentions }) =>
      `👑 ¡${list(mentions)} ${plural(mentions.length, { one: 'ganó', other: 'ganaron' })} la semana!`,
    manyChampions: ({ count }) => `👑 ¡${players(count)} ganaron la semana!`,
    played: ({ count }) => `${plural(count, { one: 'jugó', other: 'jugaron' })} ${number(count)}`,
    play: 'Jugar',
    review: 'Análisis de ayer',
    ping: '🔔 Avísame',
  },

  poster: {
    date: ({ day }) => `Escorpión del día · ${dayAndMonth(day)}`,
    opening: ({ cards }) => `Las columnas terminan en ${list(cards)}.`,
    toBeat: 'La marca de hoy',
    yesterdaysBest: 'Lo mejor de ayer',
    best: 'Lo mejor del día',
    nobodyYet: '¡Gana antes que nadie!',
    nobodyWon: 'Nadie ganó',
  },

  ping: {
    none: 'Este servidor ya no tiene rol de avisos.',
    joined: ({ role }) =>
      `🔔 Ya tienes ${role}: te avisaré con cada mensaje del día. Toca otra vez para quitarlo.`,
    left: '🔕 Ya no te avisaré con el mensaje del día.',
    unavailable: 'Discord no respondió. Inténtalo de nuevo en un momento.',
    refused:
      'No puedo darte ni quitarte ese rol, así que no cambió nada. Le diré el motivo a un admin cuando use un comando.',
  },
};
