import type { Words } from '../index.ts';
import { cardName, moveName, theCard, toPlay } from './cards.ts';
import { cardCount, counted, games, moves } from './format.ts';

export const board: Words['board'] = {
  progress: ({ joined, of }) => `${joined} de ${of}`,
  unnumbered: { easy: 'Jogo fácil', medium: 'Jogo médio', hard: 'Jogo difícil' },

  rankings: {
    ranked: 'Ranqueada, desde que você não peça dica.',
    chosen: 'Não ranqueada, pois você escolheu o jogo.',
    shuffled: 'Não ranqueada, pois o jogo é aleatório.',
    challenge: 'Não ranqueada, pois é um desafio.',
    practice: 'Não ranqueada, pois é treino.',
    hint: 'Não ranqueada, pois você pediu dica.',
    repeat: 'Não ranqueada, pois você já tinha visto este jogo.',
    erased: 'Não ranqueada, pois você já tinha visto este jogo.',
    late: 'Não ranqueada, pois o dia dela já acabou.',
  },
  fair: 'Este jogo não depende de sorte',
  progressMeans: 'O título conta as cartas encaixadas na próxima maior do mesmo naipe.',

  verdicts: {
    unknown: 'O solucionador não soube dizer se este jogo tem solução.',
    unwinnable: '⚠️ Este jogo não tem solução.',
  },
  noLoss: 'Desistir não conta como derrota.',

  goal: 'Monte cada naipe do Rei ao Ás.',
  tookBack: ({ move }) => `Desfez ${move === 'deal' ? 'o uso da reserva' : moveName(move)}.`,
  tookBackSeveral: ({ count }) => `Desfez ${moves(count)}.`,
  backAtOpening: 'De volta à posição inicial.',
  dealToGoOn: 'Nenhuma carta se move: use a reserva.',
  decided: '**Agora qualquer jogada vence.**',
  deadEnd: '🔒 **Não há mais jogadas.**',
  locked: '🔒 **Daqui não dá para vencer.**',
  picked: ({ card }) => `Escolha uma coluna para ${card}.`,
  askToRestart: '**Reiniciar este jogo?** A partida continua a mesma, e conta como um recuo.',
  movedDown: 'Esta mesa foi mais para baixo.',

  asides: {
    wasDeal: ({ deal }) => `Este foi o Jogo #${deal}.`,
    dayOver: 'Esse dia já acabou, então a partida não vale classificação, pontos nem sequência.',
    nextDaily: ({ when }) => `O próximo diário sai ${when}.`,
    newDay: ({ when }) => `Começou um novo dia. Esta partida vale até ${when}.`,
    dailyEnds: ({ when }) => `O diário de hoje termina ${when}.`,
    tournamentClosed: 'O torneio já terminou, então esta partida fica fora da classificação.',
    tournamentCloses: ({ when }) => `Fim do torneio: ${when}.`,
    stale: 'Aquela mesa estava desatualizada, então nada se moveu.',
    over: 'Esta partida acabou. Se tiver outra em andamento, volte a ela com `/scorpion resume`.',
    entry: 'Há um desafio aberto neste jogo, então esta partida vale para ele.',
    ownDifficulty: 'Cada número de jogo já tem sua dificuldade, então a sua não foi usada.',
    madePrivate: 'Agora a partida é privada, mas todo mundo ainda vê a mesa anterior.',
    resumed: 'Você já tinha começado este jogo, então aqui está ele.',
    fourColours: 'Tem baralho de quatro cores em `/scorpion settings`.',
    alwaysText: 'Para ver toda mesa em texto, use `/scorpion settings`.',
  },

  hints: {
    move: ({ move }) => `💡 Tente ${toPlay(move)}.`,
    lost: ({ count }) => `💡 A partida está perdida, mas ainda dava para vencer ${moves(count)} atrás.`,
    lostBy: ({ count, move }) => `💡 A partida foi perdida ${moves(count)} atrás, ao ${toPlay(move)}.`,
    lostHere: ({ move }) => `💡 Foi aqui que você perdeu, ao ${toPlay(move)}. Tente outra jogada.`,
    hopeless: '💡 Não há dica para dar: este jogo não tinha solução desde o início.',
    unknown: '💡 O solucionador não soube dizer se dá para vencer daqui. Isso não conta como dica.',
    rescued: 'Daqui ainda dá para vencer.',
  },

  agreeTo: { hint: 'Mostrar dica', trace: 'Sim, voltar' },

  buttons: {
    finish: 'Concluir',
    sure: ({ count }) => counted(count, { one: 'jogada segura', other: 'jogadas seguras' }),
    goBack: ({ count }) => `Voltar ${moves(count)}`,
    trace: 'Onde eu perdi?',
    undo: 'Desfazer',
    redo: 'Refazer',
    hint: 'Dica',
    more: 'Mais',
    restart: 'Reiniciar',
    giveUp: 'Desistir',
    dare: 'Desafiar alguém',
    bottom: 'Levar para baixo',
    text: 'Mesa em texto',
    help: 'Como jogar',
    newDeal: 'Novo jogo',
    yesRestart: 'Sim, reiniciar',
    yesGiveUp: 'Sim, desistir',
    replace: 'Desistir e trocar',
    keepPlaying: 'Seguir jogando',
  },

  menus: {
    pickCard: 'Ver a prévia de uma jogada',
    card: ({ card, column }) => `${card} da coluna ${column}`,
    cardAndLoad: ({ card, load }) =>
      load > 0 ? `${cardName(card)}, levando ${cardCount(load)}` : cardName(card),
    pickColumnFor: ({ card }) => `Mover ${card} para a coluna…`,
    column: ({ column }) => `Coluna ${column}`,
    onto: ({ card }) => `Sobre ${theCard(card)}`,
    empty: 'Vazia',
    rewind: ({ range }) => `Recuar para antes da jogada… (${range})`,
    turn: ({ turn, label }) => `Jogada ${turn}: ${label}`,
    dealtReserve: 'Usou a reserva.',
    kingMoved: 'Rei para uma coluna vazia.',
  },

  resume: {
    none: 'Você não tem partida em andamento aqui.',
    several: ({ count }) => `Você tem ${games(count)} em andamento aqui.`,
    pick: 'Escolha uma para continuar',
    challenge: 'Desafio',
    practice: 'Treino',
    private: 'Privada',
    public: 'Pública',
    below: 'Sua partida está logo abaixo.',
  },
};
