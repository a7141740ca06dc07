import type { Words } from '../index.ts';
import { byMove, cardName, moveName, theCard, toMove } from './cards.ts';
import { cardCount, counted, games, moves } from './format.ts';

export const board: Words['board'] = {
  progress: ({ joined, of }) => `${joined} de ${of}`,
  unnumbered: { easy: 'Reparto fácil', medium: 'Reparto medio', hard: 'Reparto difícil' },

  rankings: {
    ranked: 'Es puntuable mientras no pidas pistas.',
    chosen: 'No es puntuable porque elegiste el reparto.',
    shuffled: 'No es puntuable por ser un reparto al azar.',
    challenge: 'No es puntuable por ser un desafío.',
    practice: 'No es puntuable por ser de práctica.',
    hint: 'No es puntuable porque pediste una pista.',
    repeat: 'No es puntuable porque ya viste este reparto.',
    erased: 'No es puntuable porque ya viste este reparto.',
    late: 'No es puntuable porque este diario ya cerró.',
  },
  fair: 'Este reparto no depende de la suerte',
  timeSoFar: ({ time }) => `${time} hasta ahora`,
  progressMeans:
    'El título cuenta las cartas enlazadas: las que están sobre la inmediata superior de su palo.',

  duel: {
    against: ({ name }) => `⚔️ Contra **${name}**`,
    toBeat: ({ name, result }) => `⚔️ Supera a **${name}**: ${result}`,
  },

  verdicts: {
    unknown: 'No pude averiguar si este reparto tiene solución.',
    unwinnable: '⚠️ Este reparto no tiene solución.',
  },
  noLoss: 'Si abandonas, no cuenta como derrota.',

  goal: 'Ordena cada palo, del rey al as.',
  tookBack: ({ move }) => `Jugada deshecha: ${moveName(move)}.`,
  tookBackSeveral: ({ count }) =>
    `${counted(count, { one: 'jugada deshecha', other: 'jugadas deshechas' })}.`,
  tookBackFrom: ({ move, count }) => `Se deshizo ${moveName(move)} y ${moves(count)} más.`,
  backAtOpening: 'De vuelta en la posición inicial.',
  outlooks: {
    sure: 'Desde aquí aún puedes ganar.',
    likely: 'Probablemente aún puedes ganar.',
    'if-winnable': 'Si tiene solución, es probable que pase por aquí.',
  },
  shiftSteers: 'Un rey gris solo cambia dónde cae la reserva.',
  triedMayWin: 'Una jugada probada puede ganar si sigues distinto.',
  dealToGoOn: 'No hay jugadas, así que saca la reserva.',
  decided: '**Ya ganas con cualquier jugada.**',
  deadEnd: '🔒 **No quedan jugadas.**',
  locked: '🔒 **Ya no se puede ganar.**',
  shownByTries: 'Ya se probaron todas las jugadas, y pierden.',
  preview: ({ move }) => `Vista previa: ${moveName(move)}.`,
  picked: ({ card }) => `Elige columna para ${card}.`,
  starLost: { rewind: 'El retroceso costó una estrella.', hint: 'La pista costó las estrellas.' },
  askToRestart:
    '**¿Reiniciar este reparto?** Sigue siendo la misma partida, con todas las jugadas deshechas.',
  movedDown: 'Este tablero está ahora más abajo.',

  asides: {
    wasDeal: ({ deal }) => `Era el reparto #${deal}.`,
    dayOver: 'Ya es tarde para el puesto, los puntos y la racha.',
    nextDaily: ({ when }) => `El próximo diario empieza a las ${when}.`,
    newDay: ({ when }) => `Ya es un nuevo día. Esta partida cuenta hasta las ${when}.`,
    dailyEnds: ({ when }) => `Este diario dura hasta las ${when}.`,
    tournamentClosed: 'El desafío ya cerró, así que esta partida no entra en su clasificación.',
    tournamentCloses: ({ when }) => `El desafío dura hasta el ${when}.`,
    stale: 'Ese tablero no estaba al día, así que no se movió nada.',
    over: 'Esta partida ya terminó. Si tienes otra abierta, recupérala con `/scorpion resume`.',
    entry: 'Hay un desafío abierto con este reparto, así que participas con esta partida.',
    ownDifficulty: 'Cada número de reparto tiene su dificultad, así que no usé la que elegiste.',
    madePrivate: 'Ya es privada; el tablero anterior sigue visible.',
    resumed: 'Ya tenías abierto este reparto: aquí está.',
    fourColours: 'Hay baraja de cuatro colores en `/scorpion settings`.',
    alwaysText: 'Con `/scorpion settings` puedes ver siempre el tablero en texto.',
  },

  hints: {
    move: ({ move }) => `💡 Prueba a ${toMove(move)}.`,
    lost: ({ count }) => `💡 La partida está perdida, pero hace ${moves(count)} aún se podía ganar.`,
    lostBy: ({ count, move }) => `💡 La partida se perdió hace ${moves(count)}, ${byMove(move)}.`,
    hopeless: '💡 No tengo ninguna pista, porque este reparto nunca tuvo solución.',
    unknown: '💡 No pude averiguar si aún puedes ganar. Esto no cuenta como pista.',
  },

  buttons: {
    finish: 'Completar',
    sure: ({ count }) => `Hacer ${count} jugadas seguras`,
    goBack: 'Retroceder',
    showBoard: 'Ver tablero',
    tried: ({ label }) => `${label} (probada)`,
    rescue: ({ count }) => `Retroceder ${moves(count)}`,
    undo: 'Deshacer',
    redo: 'Rehacer',
    hint: 'Pista',
    more: 'Más',
    restart: 'Reiniciar',
    giveUp: 'Abandonar',
    dare: 'Desafiar a alguien',
    bottom: 'Bajar el tablero',
    text: 'Tablero en texto',
    help: 'Cómo jugar',
    newDeal: 'Nuevo reparto',
    yesHint: 'Ver pista',
    yesRestart: 'Sí, reiniciar',
    yesGiveUp: 'Sí, abandonar',
    replace: 'Abandonar y repartir',
    keepPlaying: 'Seguir jugando',
  },

  menus: {
    pickCard: 'Vista previa de una jugada',
    card: ({ card, column }) => `${card} de la columna ${column}`,
    cardAndLoad: ({ card, load }) =>
      load > 0 ? `${cardName(card)}, con ${cardCount(load)} encima` : cardName(card),
    pickColumnFor: ({ card }) => `Mover ${card} a la columna…`,
    column: ({ column }) => `Columna ${column}`,
    onto: ({ card }) => `Sobre ${theCard(card)}`,
    empty: 'Vacía',
    rewind: ({ range }) => `Volver a una jugada (${range})`,
    turn: ({ turn, label }) => `Jugada ${turn}: ${label}`,
    dealtReserve: 'Sale la reserva.',
    kingMoved: 'Rey a una columna vacía.',
  },

  resume: {
    none: 'No tienes ninguna partida abierta aquí.',
    several: ({ count }) => `Tienes ${games(count)} sin terminar aquí.`,
    pick: 'Elige cuál continuar',
    challenge: 'Desafío',
    practice: 'Práctica',
    private: 'Privada',
    public: 'Pública',
    below: 'Tu partida está abajo.',
  },
};
