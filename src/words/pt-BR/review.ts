import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { moveName, toPlay } from './cards.ts';
import { daysInARow, percent } from './format.ts';

/** The picture shows where a card goes, and a phone has no room to say it again. */
const brief = (move: NamedMove): string => (move === 'deal' ? 'a reserva' : move.card);

export const review: Words['review'] = {
  heading: '**Análise**',
  rivalsGame: ({ name }) => `Partida de ${name}`,
  coming: '🔎 Analisando a partida. Leva alguns segundos…',

  quiz: {
    question: '**O que você jogaria?**',
    pick: 'Escolha uma jogada',
    reserve: 'Reserva',
    verdicts: {
      fine: ({ pick }) => `✅ **${pick} mantém a vitória.**`,
      lucky: ({ pick }) => `🍀 **${pick} dá certo,** mas só por sorte.`,
      mistake: ({ pick }) => `❌ **${pick} perde a partida.**`,
      'close-call': ({ pick }) => `💔 **${pick} perde,** mas por pouco.`,
      'bad-luck': ({ pick }) => `💔 **${pick} perde,** por azar.`,
    },
    risk: ({ pick, risk, wasPlayed }) =>
      `${pick}\u00a0${percent(risk)}${wasPlayed ? '\u00a0(na\u00a0partida)' : ''}`,
    risks: ({ risks }) => `Risco de perder: ${risks.join(' · ')}`,
    why: ({ pick }) => `**Por que ${pick} perde:**`,
    whyDeal: '**Por que usar a reserva perde:**',
    revealed: 'As cartas com moldura estavam fechadas.',
  },

  parted: {
    at: ({ name, turn }) => `**Você e ${name} divergiram na jogada ${turn}.**`,
    never: ({ name }) => `**Você e ${name} fizeram exatamente as mesmas jogadas.**`,
    own: ({ move }) => `Você escolheu ${toPlay(move)}.`,
    theirs: ({ name, move }) => `${name} escolheu ${toPlay(move)}.`,
    ownEnd: 'Você desistiu aqui.',
    theirEnd: ({ name }) => `${name} desistiu aqui.`,
  },

  findings: {
    flawless: '🏆 **Vitória sem erros.**',
    hinted: '🏆 **Vitória com dicas.**',
    repeated: '🏆 **Vitória em um jogo já visto.**',
    risky: '🏆 **Vitória, com um pouco de sorte.**',
    recovered: '🏆 **Vitória após desfazer um tropeço.**',
    winnable: '🏳️ **Desistiu, mas dava para vencer.**',
    hopeless: '**Este jogo nunca teve solução.**',
    undecided: 'Não consegui descobrir se a partida foi perdida, nem onde.',
  },
  lost: {
    mistake: '❌ **Derrota por um erro.**',
    'close-call': '💔 **Derrota, mas foi por pouco.**',
    'bad-luck': '💔 **Derrota por azar.**',
  },
  lostBy: ({ turn, move }) => `Perdeu na jogada ${turn}, com ${brief(move)}.`,
  mattered: ({ turn, move }) => `A chave foi a jogada ${turn}, com ${brief(move)}.`,
  wouldLose: ({ move }) => `Com ${brief(move)}, perderia.`,
  traps: ({ avoided, met }) => `Armadilhas evitadas: ${avoided} de ${met}`,
  trapAvoided: ({ move }) => `✅ **Evitou a armadilha:** ${brief(move)}.`,
  trapPlayed: ({ move }) => `⚠️ **Caiu na armadilha:** ${brief(move)}.`,
  restOpens: ({ when }) => `Completa às ${when}`,

  risk: ({ risk }) => `Pelo que se via, o risco de perder era de ${percent(risk)}.`,
  safer: ({ move, risk }) => `Com ${brief(move)}, era menor: ${percent(risk)}.`,
  safest: 'Nenhuma jogada era mais segura.',

  where: {
    moment: ({ step, of, turn }) => `Momento-chave ${step} de ${of}, jogada ${turn}`,
    trap: ({ step, of, turn }) => `Armadilha ${step} de ${of}, jogada ${turn}`,
    opening: 'Posição inicial',
    afterOf: ({ step, of }) => `Após a jogada ${step} de ${of}`,
    afterAtStep: ({ turn, step, of }) => `Após a jogada ${turn} (passo ${step} de ${of})`,
    win: ({ step, of }) => `Caminho da vitória, jogada ${step} de ${of}`,
  },
  rewound: ({ turn }) => `⏪ Recuou para antes da jogada ${turn}.`,
  ratings: {
    mistake: '**Perdeu aí, por um erro.**',
    'bad-luck': '**Perdeu aí, por azar.**',
    lucky: '**Foi sorte.**',
    'close-call': '**Perdeu aí, por pouco.**',
    'already-lost': 'A partida já estava perdida.',
  },
  nextMove: ({ move }) => `A seguir: ${moveName(move)}.`,
  wins: 'Isso vence a partida.',

  practice: 'Treino não conta para nada.',

  pages: {
    more: 'Mais desta análise',
    verdict: 'Veredito',
    parted: 'Primeira diferença',
    game: 'Passo a passo',
    start: 'Início',
    end: 'Fim',
  },

  buttons: {
    win: 'Solução',
    finish: 'Como concluir',
    moments: 'Momentos-chave',
    traps: 'Armadilhas',
    practise: 'Treinar',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }) => `☀️ ${daysInARow(count)}`,
    play: 'Encarar este jogo',
  },
};
