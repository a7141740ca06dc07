// Spanish, one for Spain and Latin America, with tú. It is model-translated, and corrections are welcome.
// deal: reparto; to deal the reserve: sacar la reserva; game: partida; move: jugada; column: columna; suit: palo
// as, jota, reina, rey; picas, corazones, diamantes, tréboles; joined: enlazada; winnable: con solución
// Undo: Deshacer; rewind: retroceso; lock: bloqueo; hint: pista; Finish: Completar; give up: abandonar
// daily: reparto diario; streak: racha; ranked: puntuable; standings: clasificación; leaderboard: ranking
// challenge: desafío; review: análisis; trap: trampa; puzzle: puzle; raw shuffle: al azar
// board: tablero; home channel: canal del juego; the day's post: mensaje del día; ping: aviso; quiet: modo discreto

import type { Words } from '../index.ts';
import { account } from './account.ts';
import { board } from './board.ts';
import { cards } from './cards.ts';
import { challenge } from './challenge.ts';
import { commands } from './commands.ts';
import { common } from './common.ts';
import { daily } from './daily.ts';
import { five } from './five.ts';
import { format } from './format.ts';
import { help } from './help.ts';
import { history } from './history.ts';
import { language } from './language.ts';
import { leaderboard } from './leaderboard.ts';
import { lesson } from './lesson.ts';
import { outcome } from './outcome.ts';
import { picture } from './picture.ts';
import { playground } from './playground.ts';
import { problems } from './problems.ts';
import { puzzle } from './puzzle.ts';
import { reasons } from './reasons.ts';
import { refusals } from './refusals.ts';
import { results } from './results.ts';
import { review } from './review.ts';
import { seasons } from './seasons.ts';
import { setUp } from './set-up.ts';
import { sharedBoard } from './shared-board.ts';
import { stakes } from './stakes.ts';
import { stats } from './stats.ts';
import { today } from './today.ts';
import { transport } from './transport.ts';
import { typed } from './typed.ts';
import { wins } from './wins.ts';

export const es: Words = {
  language,
  format,
  account,
  board,
  cards,
  challenge,
  commands,
  common,
  daily,
  five,
  help,
  history,
  leaderboard,
  lesson,
  outcome,
  picture,
  playground,
  problems,
  puzzle,
  reasons,
  refusals,
  results,
  review,
  seasons,
  setUp,
  stakes,
  stats,
  sharedBoard,
  today,
  transport,
  typed,
  wins,
};
