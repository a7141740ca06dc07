import type { Words } from '../index.ts';
import { list, players, plural } from './format.ts';

const UNDO = 'Puedes deshacerla cuando quieras con `/scorpion-admin season undo:True`.';
const FROM_NOW =
  'El podio semanal y el rol de campeón, si lo hay, dependerán de los puntos ganados desde ahora.';

export const seasons: Words['seasons'] = {
  askToStart: ({ season }) => `**¿Terminar la temporada ${season} y empezar otra?**`,
  resets: 'Todos los rankings de aquí empiezan de cero, también los de esta semana y este mes.',
  wipesWeek: ({ names }) =>
    `${list(names)} ${plural(names.length, { one: 'lidera esta semana y perdería', other: 'lideran esta semana y perderían' })} esa ventaja. ${FROM_NOW}`,
  wipesWeekOfMany: ({ count }) =>
    `${players(count)} lideran esta semana y perderían esa ventaja. ${FROM_NOW}`,
  namesChampion: 'Anunciaré en público quién la ganó por puntos.',
  noChampion: 'Lo anunciaré en público. Nadie tiene puntos, así que nadie la gana.',
  keeps:
    'Sus rankings se podrán seguir viendo. Se conservan las partidas, estadísticas, rachas y clasificaciones de cada día.',
  canUndo: UNDO,
  start: 'Empezar otra temporada',
  began: ({ season, when }) => `La temporada ${season} empezó el ${when}. ${UNDO}`,

  over: ({ season }) => `🏆 Terminó la temporada ${season}.`,
  champions: ({ season, names }) => `🏆 Terminó la temporada ${season}, ¡y el título es para ${list(names)}!`,
  manyChampions: ({ season, count }) =>
    `🏆 Terminó la temporada ${season}, ¡y ${players(count)} comparten el título!`,
  takenBack: 'Aquí se dio por terminada una temporada, pero eso se deshizo.',
  startsNow: ({ season }) => `Empieza la temporada ${season}.`,

  askToUndo: ({ season, when }) =>
    `**¿Deshacer la temporada ${season}, que empezó el ${when}?** Seguirá la temporada ${season - 1}, con las victorias de ambas.`,
  undo: 'Deshacer la temporada',
  undone: 'Temporada deshecha. Sigue la anterior, con las victorias de ambas.',
};
