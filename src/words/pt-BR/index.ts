// Brazilian Portuguese. It is model-translated, and corrections are welcome.
//
// deal: jogo · game: partida · move: jogada · board: mesa · deal the reserve: usar a reserva
// column: coluna · suit: naipe · Ás, Valete, Dama, Rei · face up, down: aberta, fechada · joined: encaixada
// Undo: Desfazer · rewind: recuo · lock: bloqueio · hint: dica · winnable: com solução
// daily: (jogo) diário · streak: sequência · ranked: ranqueada · standings: classificação · leaderboard: ranking
// review: análise · trap: armadilha · puzzle: quebra-cabeça · practice: treino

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

export const ptBR: Words = {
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
