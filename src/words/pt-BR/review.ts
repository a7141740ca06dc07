import type { Words } from '../index.ts';
import { moveName, toPlay } from './cards.ts';
import { daysInARow, list, moves, percent, plural } from './format.ts';

type Turns = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: Turns): string =>
  `${plural(turns.length, { one: 'jogada', other: 'jogadas' })} ${list(hasMore ? [...turns, 'outras'] : turns)}`;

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
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(na\u00a0partida)' : ''}`,
    chances: ({ chances }) => `Chance de vitória: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Por que ${pick} perde:**`,
    whyDeal: '**Por que usar a reserva perde:**',
    theReserve: 'a reserva',
    later: ({ picks }) => `Tudo trava. Após ${list(picks)}:`,
    links: ({ step, of }) => `parte ${step} de ${of}`,
    revealed: 'As cartas sombreadas estão fechadas.',
    noneFirst: 'Então nenhuma delas pode sair primeiro.',
  },

  parted: {
    at: ({ name, turn }) => `**Você e ${name} divergiram na jogada ${turn}.**`,
    never: ({ name }) => `**Você e ${name} fizeram exatamente as mesmas jogadas.**`,
    own: ({ move }) => `Você escolheu ${toPlay(move)}.`,
    theirs: ({ name, move }) => `${name} escolheu ${toPlay(move)}.`,
    ownEnd: 'Você desistiu aqui.',
    theirEnd: ({ name }) => `${name} desistiu aqui.`,
  },

  turnOfTry: ({ turn, attempt }) => `${turn} (${attempt}ª tentativa)`,
  chart: {
    summary: ({ count, joined, of }) =>
      `${moves(count)} no total, terminando com ${joined} de ${of} cartas encaixadas.`,
    mistakes: (turns) => `Erros: ${turnList(turns)}.`,
    badLuck: (turns) => `Azar: ${turnList(turns)}.`,
    goodLuck: (turns) => `Sorte: ${turnList(turns)}.`,
    rewinds: (turns) => `Recuou até: ${turnList(turns)}.`,
  },

  findings: {
    flawless: '🏆 **Vitória sem erros.**',
    risky: '🏆 **Vitória, com um pouco de sorte.**',
    recovered: '🏆 **Vitória após desfazer um tropeço.**',
    winnable: '🏳️ **Desistência, e dava para vencer.**',
    hopeless: '**Este jogo nunca teve solução.**',
    undecided: 'O solucionador não soube dizer se a partida foi perdida, nem onde.',
  },
  lost: {
    mistake: '❌ **Derrota por um erro.**',
    'close-call': '💔 **Derrota, mas foi por pouco.**',
    'bad-luck': '💔 **Derrota por azar.**',
  },
  lostBy: ({ turn, move }) => `Jogada ${turn}, a fatal: ${moveName(move)}.`,
  mattered: ({ turn, move }) => `Jogada ${turn}, a chave: ${moveName(move)}.`,
  wouldLose: ({ move }) => `Perderia ao ${toPlay(move)}.`,
  traps: ({ avoided, met }) => `Armadilhas evitadas: ${avoided} de ${met}`,
  hasGaps: 'Podem faltar alguns dos caminhos desfeitos.',

  bestOdds: ({ chance }) => `Era a melhor chance de vitória: ${percent(chance)}.`,

  where: {
    moment: ({ step, of, turn }) => `Momento-chave ${step} de ${of}, jogada ${turn}`,
    opening: 'Posição inicial',
    afterOf: ({ step, of }) => `Após a jogada ${step} de ${of}`,
    afterAtStep: ({ turn, step, of }) => `Após a jogada ${turn} (passo ${step} de ${of})`,
    win: ({ step, of }) => `Caminho da vitória, jogada ${step} de ${of}`,
  },
  rewound: ({ turn }) => `⏪ Recuou para antes da jogada ${turn}.`,
  ratings: {
    mistake: '**Isso custou a partida: foi um erro.**',
    'bad-luck': '**Isso custou a partida: foi azar.**',
    lucky: '**Foi sorte.**',
    'close-call': '**Isso custou a partida, por pouco.**',
    'already-lost': 'A partida já estava perdida.',
  },
  winWasThere: ({ move }) => `Para vencer, o caminho era ${toPlay(move)}.`,
  nextMove: ({ move }) => `A seguir: ${moveName(move)}.`,
  wins: 'Isso vence a partida.',

  practice: 'Treino não conta para nada.',

  pages: {
    more: 'Mais desta análise',
    verdict: 'Veredito',
    parted: 'Onde divergimos',
    game: 'Passo a passo',
    chart: 'Gráfico',
    start: 'Início',
    end: 'Fim',
  },

  buttons: {
    showLinks: 'Por quê?',
    moreLinks: 'Continuar',
    win: 'Solução',
    finish: 'Como concluir',
    moments: 'Momentos-chave',
    practise: 'Treinar',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }) => `☀️ ${daysInARow(count)}`,
    play: 'Encarar este jogo',
  },
};
