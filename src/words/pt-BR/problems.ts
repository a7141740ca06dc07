import type { Words } from '../index.ts';
import { list } from './format.ts';

export const problems: Words['problems'] = {
  notADeal: ({ cause }) =>
    `Isso não é um número de jogo. ${cause}\nDigite um número inteiro, como \`1234567\`, ou deixe \`deal\` em branco para um jogo novo.`,

  causes: {
    'no-digits': 'Não tem nenhum dígito.',
    negative: 'É negativo, e os jogos começam no 1.',
    zero: 'É zero, e os jogos começam no 1.',
    decimal: 'Tem casas decimais, e os números de jogo são inteiros.',
    'uneven-groups': 'Os dígitos estão em grupos desiguais, então pode ser mais de um número.',
    date: 'Parece uma data. Para jogar um diário antigo, digite o número dele.',
    'no-mention': 'Tem outras palavras, e nada como "Jogo #5" entre elas.',
    puzzle: 'É um quebra-cabeça, e eles têm seus próprios números.',
    challenge: 'É o código de um desafio, que só o bot pode consultar.',
    'cut-code': 'Esse código de desafio está incompleto ou errado. Copie de novo ou cole o post inteiro.',
    daily: 'É um jogo diário, cujo número fica em segredo até o dia dele acabar.',
    sealed: 'É um jogo cujo número fica em segredo até a partida ou o desafio acabar.',
  },
  otherShuffle: ({ first }) =>
    `A partir de ${first}, "ms" indica outro embaralhamento do PySolFC, que não existe aqui. O número sozinho dá um jogo diferente.`,
  several: ({ deals }) => `Tem mais de um jogo aí: ${list(deals)}.`,
  strayLetter: ({ text }) => `Tem a letra "${text}", que não é um dígito.`,
  straySign: ({ text }) => `Tem o sinal "${text}", que não é um dígito.`,
  tooLong: ({ found, most }) => `Tem ${found} dígitos, e o máximo é ${most}.`,
};
