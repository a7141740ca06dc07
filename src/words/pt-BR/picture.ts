import type { Words } from '../index.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, counted, either } from './format.ts';

export const picture: Words['picture'] = {
  labels: {
    reserve: 'RESERVA',
    reserveDealt: 'RESERVA USADA',
    deadEnd: 'SEM JOGADAS',
    landing: { picked: 'AQUI', hint: 'DICA', mistake: 'PERDE' },
    turnedUp: 'NOVA',
    victory: 'VITÓRIA!',
    won: 'VITÓRIA',
  },

  facts: { time: 'Tempo', moves: 'Jogadas', rewinds: 'Recuos', difficulty: 'Dificuldade' },
  notAttached: 'Sem imagem: não posso anexar arquivos aqui.',
  altBoard: 'Mesa de Scorpion, cartas livres por último.',
  altColumn: ({ column, parts }) => `Coluna ${column}: ${parts.join(', ')}.`,
  altSequence: ({ high, low }) => `${rankName(high)} até ${cardName(low)}`,
  column: ({ column, parts }) => `\`${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }) => `${high} até ${low}`,
  faceDown: ({ count }) => counted(count, { one: 'fechada', other: 'fechadas' }),
  empty: 'vazia',
  order: 'Colunas 1 a 7, com a carta livre por último:',
  reserve: ({ count }) => (count > 0 ? `Reserva: ${cardCount(count)}.` : 'Reserva usada.'),
  lifted: ({ suits }) => `Naipes completos: ${suits.map(suitName).join(', ')}.`,
  noMoves: 'Não há mais jogadas.',
  starsInReach: ({ count }) => `Estrelas possíveis: ${count}.`,
  won: 'Os quatro naipes estão completos. Vitória!',
  revealed: ({ column, cards }) => `Cartas fechadas na coluna ${column}: ${cards.join(', ')}.`,
  canMove: ({ offers }) =>
    `Dá para mover: ${offers.map(({ card, columns }) => `${card} → ${either(columns.map(String))}`).join(', ')}.`,
};
