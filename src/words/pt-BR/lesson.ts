import type { Words } from '../index.ts';

export const lesson: Words['lesson'] = {
  start: 'Aprenda a jogar',
  heading: ({ part, parts }) => `Tutorial · ${part} de ${parts}`,
  steps: {
    join: 'Cada carta vai sobre a próxima maior do naipe, se esta for a última da coluna. Leve o 6♥\ufe0e à coluna 4.',
    complete:
      'O 6♥\ufe0e se **encaixou** no 7♥\ufe0e. Agora é a vez do 5♥\ufe0e, e o naipe fica completo do Rei ao Ás.',
    suitDone:
      'Naipe completo sai da mesa, e com os quatro você vence. São 48 encaixes, por isso a partida começa em “0 de 48” e vai somando.',
    carry: 'Ao mover uma carta coberta, todas as de cima vão junto, em ordem ou não.',
    turnUp: 'Libere uma carta fechada, e ela se abre.',
    king: 'Um Rei! Só Reis podem ir para uma coluna vazia.',
    kingPlaced: 'Ele abriu caminho para a Q♠\ufe0e. É assim que se desenterra uma carta.',
    trap: 'Nem toda jogada é boa: veja o que o 7♦\ufe0e faz.',
    lock: 'Isto é um **bloqueio**: as cartas marcadas ficaram presas de vez. Cada seta aponta a carta de que elas precisam.',
    links: 'Com um bloqueio não dá para vencer, então desfaça essa jogada.',
    choose: 'A ordem é tudo: qual carta vai primeiro?',
    finish: 'Isso! Agora não tem erro, e **Concluir** joga o resto.',
    end: 'Isso é Scorpion! A partida completa tem ainda a **reserva**: três cartas extras para quando você empacar.',
  },
  tryPuzzle: 'Quebra-cabeça',
  backToGame: 'Voltar à partida',
};
