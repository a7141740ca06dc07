import type { Words } from '../index.ts';
import { daysInARow, number, points } from './format.ts';

export const outcome: Words['outcome'] = {
  won: ({ time }) => `🏆 ¡**Ganaste** en ${time}!`,
  firstWin: ({ time }) => `🎉 ¡**Primera victoria**, en ${time}!`,
  cleared: ({ time }) => `🏁 Completaste el reparto en ${time}.`,
  givenUp: ({ joined, of }) => `Partida abandonada con ${joined} de ${of}.`,
  points: ({ count }) => `+${points(count)}`,
  pointsAway: ({ count }) => `+${points(count)} donde empezó la partida`,
  inDm: 'Las partidas empezadas en MD no dan puntos.',
  noPoints: ({ level }) => `Solo da puntos el primer ${level} del día.`,
  winStreak: ({ count }) => `🔥 ${number(count)} victorias seguidas`,
  dailyStreak: ({ count }) => `☀️ ${daysInARow(count)}`,
  excluded: {
    removed: 'Un admin te excluyó de la clasificación, así que esta partida no entra en ella.',
    erased: 'Viste este reparto antes de borrar tus datos, así que no entra en la clasificación.',
    voided: 'Un admin anuló tu victoria en este reparto, así que esta partida no entra en la clasificación.',
  },
  placing: {
    daily: ({ rank, of }) => `Puesto ${rank} de ${of} en el reparto diario`,
    challenge: ({ rank, of }) => `Puesto ${rank} de ${of} en el desafío`,
    week: ({ rank, of }) => `Puesto ${rank} de ${of} esta semana`,
    wins: ({ rank, of }) => `Puesto ${rank} de ${of} en victorias totales`,
  },
  rival: {
    ahead: ({ name }) => `⚔️ ¡Le ganaste a **${name}**!`,
    behind: ({ name }) => `⚔️ **${name}** te venció.`,
    tied: ({ name }) => `⚔️ Empataste con **${name}**.`,
    playing: ({ name, joined, of }) => `⚔️ **${name}** sigue jugando y lleva ${joined} de ${of}.`,
  },
  you: 'Tú',
};
