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
    reserve: 'Reserva',
    verdicts: {
      fine: ({ pick }) => `✅ **${pick} mantém a vitória.**`,
      lucky: ({ pick }) => `🍀 **${pick} dá certo,** mas só por sorte.`,
      mistake: ({ pick }) => `❌ **${pick} perde a partida.**`,
      'bad-luck': ({ pick }) => `💔 **${pick} perde,** por azar.`,
    },
    lostWith: ({ pick }) => `A partida foi perdida com ${pick}.`,
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(na\u00a0partida)' : ''}`,
    chances: ({ chances }) => `Chance de vitória: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Por que ${pick} perde:**`,
    whyDeal: '**Por que usar a reserva perde:**',
    theReserve: 'a reserva',
    later: ({ picks }) => `Todo caminho acaba em bloqueio. Depois de jogar ${list(picks)}:`,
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
    skill: ({ skill }) => `Habilidade ${skill} de 100.`,
    mistakes: (turns) => `Erros: ${turnList(turns)}.`,
    badLuck: (turns) => `Azar: ${turnList(turns)}.`,
    goodLuck: (turns) => `Sorte: ${turnList(turns)}.`,
    rewinds: (turns) => `Recuou até: ${turnList(turns)}.`,
  },

  hopeless: 'Este jogo não tinha solução desde o início. Nenhuma jogada teve culpa.',
  stillWinnable: ({ move }) =>
    `Ainda dava para vencer quando a partida acabou. O caminho era ${toPlay(move)}.`,
  undecided: 'O solucionador não soube dizer se a partida foi perdida, nem onde.',
  lostBy: {
    mistake: ({ turn, move }) => `A jogada ${turn}, ${moveName(move)}, custou a partida: foi um erro.`,
    'bad-luck': ({ turn, move }) => `A jogada ${turn}, ${moveName(move)}, custou a partida: foi azar.`,
  },
  recovered: ({ count }) =>
    `Venceu após desfazer ${plural(count, { one: 'uma jogada que perdia', other: `${count} jogadas que perdiam` })}.`,
  risky: ({ count }) => `Venceu, mas arriscou sem precisar em ${moves(count)}.`,
  flawless: ({ count }) =>
    `Venceu sem erros, evitando ${plural(count, { one: 'uma armadilha', other: `${count} armadilhas` })}.`,
  plainWin: 'Venceu sem erros.',
  quitting: 'Desistir antes de a partida aparecer como perdida baixa a nota de habilidade.',
  keptOnly: ({ count }) => `Dos caminhos desfeitos, só os ${count} primeiros ficam guardados.`,

  bestOdds: ({ chance }) => `Era a melhor chance de vitória: ${percent(chance)}.`,
  worseOdds: ({ chance, best, bestChance }) =>
    `A chance de vitória era de ${percent(chance)}, e ${toPlay(best)} dava ${percent(bestChance)}.`,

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
    'already-lost': 'A partida já estava perdida.',
  },
  winWasThere: ({ move }) => `Para vencer, o caminho era ${toPlay(move)}.`,
  nextMove: ({ move }) => `A seguir: ${moveName(move)}.`,
  wins: 'Isso vence a partida.',

  playOn: 'Continue jogando daqui.',
  practice: 'Treino não conta para nada.',
  wouldMark:
    'Você tem uma partida em andamento neste jogo. Se treinar, ela fica marcada como “em jogo já visto”.',

  buttons: {
    showLinks: 'Por quê?',
    moreLinks: 'Continuar',
    win: 'Como vencer',
    nextMoment: 'Próximo momento',
    parted: 'Onde divergimos',
    game: 'Passo a passo',
    finish: 'Como concluir',
    chart: 'Gráfico',
    practise: 'Tentar daqui',
    practiseAnyway: 'Treinar assim mesmo',
    start: 'Início',
    end: 'Fim',
  },

  share: {
    heading: '🦂 **Scorpion**',
    skill: ({ skill }) => `Habilidade ${skill}`,
    streak: ({ count }) => `☀️ ${daysInARow(count)}`,
    play: 'Encarar este jogo',
  },
};
