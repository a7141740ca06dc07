import type { Words } from '../index.ts';
import { moveName, toPlay } from './cards.ts';
import { capitalised, number, signed } from './format.ts';

export const puzzle: Words['puzzle'] = {
  heading: ({ puzzle, level }) => `**Quebra-cabeça #${puzzle}** · Nível ${level}`,
  task: 'Descubra a ordem que vence.',
  goOn: ({ move }) => `✓ ${capitalised(moveName(move))}. E agora?`,

  loses: ({ move }) => `❌ **${capitalised(toPlay(move))} perde.**`,

  solved: '✅ **Resolvido!** O resto saiu sozinho.',
  run: ({ count }) => `${number(count)} em sequência.`,
  bestRun: ({ count }) => `${number(count)} em sequência, seu recorde!`,

  rating: ({ rating, change }) => `Rating: **${number(rating)}** (${signed(change)}).`,
  wins: ({ move }) => `💡 **${capitalised(toPlay(move))}** vence.`,
  ownLevel: 'Cada número de quebra-cabeça já tem seu nível, então o seu não foi usado.',
  noSuchPuzzle: ({ puzzle }) => `Não existe quebra-cabeça com o número ${puzzle}, então aqui vai outro.`,
  isADeal: 'Isso é um jogo, não um quebra-cabeça. Abra com `/scorpion play`.',
  notANumber:
    'Não achei um número de quebra-cabeça aí. Digite os sete dígitos do título ou cole a mensagem compartilhada.',

  solvedBy: ({ name }) => `${name} resolveu. Você consegue?`,
  solvedCleanBy: ({ name }) => `${name} resolveu de primeira. Você consegue?`,

  buttons: {
    tryAgain: 'De novo',
    show: 'Mostrar',
    skip: 'Pular',
    next: 'Mais um',
    byRating: 'Voltar ao meu rating',
    tryIt: 'Tentar',
  },
};
