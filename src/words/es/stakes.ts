import type { Words } from '../index.ts';
import { days, list, moves, plural, winCount } from './format.ts';

type WinStreaks = { readonly server?: number; readonly overall: number; readonly away: boolean };

function winStreak({ server, overall, away }: WinStreaks): string {
  if (server === undefined) return `tu racha de ${winCount(overall)}`;
  const where = away ? 'en el servidor donde empezó' : 'en este servidor';
  const both = [server > 0 ? `${server} ${where}` : '', overall > 0 ? `${overall} en total` : ''];
  return `tu racha de victorias: ${list(both.filter(Boolean))}`;
}

const challenges = (count: number): string =>
  plural(count, { one: 'el desafío', other: `${count} desafíos` });

export const stakes: Words['stakes'] = {
  askToGiveUp: '**¿Abandonar esta partida definitivamente?**',
  askToReplace: ({ title, count }) =>
    `Tienes una partida abierta aquí: ${title}, con ${moves(count)}. **¿La abandonas por un reparto nuevo?**`,
  asGoodAsWon: '🏆 **Ya la tienes ganada. Toca Completar para hacer las últimas jugadas.**',
  loss: {
    yes: 'Cuenta como derrota.',
    no: 'No cuenta como derrota.',
    'if-winnable': 'Cuenta como derrota si el reparto tiene solución.',
  },
  onlyTry: 'Queda como tu único intento en este reparto diario.',
  turn: {
    before: ({ level }) => `Hoy no tendrás puntos en ${level}.`,
    after: ({ level }) => `Hoy ya no hay puntos en ${level}.`,
  },
  result: ({ count }) => `Queda como tu resultado en ${challenges(count)}.`,

  winStreak: {
    before: (streaks) => `Pierdes ${winStreak(streaks)}.`,
    after: (streaks) => `Perdiste ${winStreak(streaks)}.`,
    hint: (streaks) => `Te cuesta ${winStreak(streaks)}.`,
  },
  dailyStreak: {
    before: ({ count }) => `Pierdes tu racha diaria de ${days(count)}.`,
    after: ({ count }) => `Perdiste tu racha diaria de ${days(count)}.`,
    hint: ({ count }) => `Te cuesta tu racha diaria de ${days(count)}.`,
  },

  askForHint: '**¿Quieres una pista?** Cuesta las estrellas.',
  unranks: 'La partida deja de ser puntuable.',
  behindInDaily: 'Quedas detrás de quienes ganen sin pistas en este reparto diario.',
  behindInChallenges: ({ count }) => `Quedas detrás de quienes ganen sin pistas en ${challenges(count)}.`,
};
