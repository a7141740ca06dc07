import type { Words } from '../index.ts';
import { byMove, moveName, toMove } from './cards.ts';
import { daysInARow, list, moves, percent, plural } from './format.ts';

type Turns = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: Turns): string =>
  `${plural(turns.length, { one: 'jugada', other: 'jugadas' })} ${list(hasMore ? [...turns, 'más'] : turns)}`;

const RESERVE = 'Reserva';
/** The button's bare noun cannot stand in a sentence. */
const subject = (pick: string): string => (pick === RESERVE ? 'Sacar la reserva' : pick);

export const review: Words['review'] = {
  heading: '**Análisis**',
  rivalsGame: ({ name }) => `Partida de ${name}`,
  coming: '🔎 Analizando la partida. Tardo unos segundos…',

  quiz: {
    question: '**¿Qué jugarías?**',
    pick: 'Elige una jugada',
    reserve: RESERVE,
    verdicts: {
      fine: ({ pick }) => `✅ **${subject(pick)} permite ganar.**`,
      lucky: ({ pick }) => `🍀 **${subject(pick)} funciona,** pero de pura suerte.`,
      mistake: ({ pick }) => `❌ **${subject(pick)} pierde la partida.**`,
      'close-call': ({ pick }) => `💔 **${subject(pick)} pierde,** pero por muy poco.`,
      'bad-luck': ({ pick }) => `💔 **${subject(pick)} pierde,** por mala suerte.`,
    },
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(se\u00a0jugó)' : ''}`,
    chances: ({ chances }) => `Probabilidad: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Por qué pierde ${pick}:**`,
    whyDeal: '**Por qué pierde sacar la reserva:**',
    theReserve: 'la reserva',
    later: ({ picks }) => `Todo se atasca. Tras ${list(picks)}:`,
    links: ({ step, of }) => `parte ${step} de ${of}`,
    revealed: 'Las cartas sombreadas están boca abajo.',
    noneFirst: 'Así que ninguna puede salir primero.',
  },

  parted: {
    at: ({ name, turn }) => `**Tu partida y la de ${name} se separan en la jugada ${turn}.**`,
    never: ({ name }) => `**Hiciste exactamente las mismas jugadas que ${name}.**`,
    own: ({ move }) => `Tú elegiste ${toMove(move)}.`,
    theirs: ({ name, move }) => `${name} eligió ${toMove(move)}.`,
    ownEnd: 'Tú abandonaste aquí.',
    theirEnd: ({ name }) => `${name} abandonó aquí.`,
  },

  turnOfTry: ({ turn, attempt }) => `${turn} (intento ${attempt})`,
  chart: {
    summary: ({ count, joined, of }) =>
      `${moves(count)} en total, con ${joined} de ${of} cartas enlazadas al final.`,
    mistakes: (turns) => `Errores: ${turnList(turns)}.`,
    badLuck: (turns) => `Mala suerte: ${turnList(turns)}.`,
    goodLuck: (turns) => `Suerte: ${turnList(turns)}.`,
    rewinds: (turns) => `Retrocesos a: ${turnList(turns)}.`,
  },

  findings: {
    flawless: '🏆 **Victoria sin errores.**',
    risky: '🏆 **Victoria, con algo de suerte.**',
    recovered: '🏆 **Victoria tras deshacer un tropiezo.**',
    winnable: '🏳️ **Abandono, y aún se podía ganar.**',
    hopeless: '**Este reparto nunca tuvo solución.**',
    undecided: 'El motor no pudo saber si esta partida llegó a estar perdida, ni dónde.',
  },
  lost: {
    mistake: '❌ **Derrota por un error.**',
    'close-call': '💔 **Derrota, pero por muy poco.**',
    'bad-luck': '💔 **Derrota por mala suerte.**',
  },
  lostBy: ({ turn, move }) => `Jugada ${turn}, la fatal: ${moveName(move)}.`,
  mattered: ({ turn, move }) => `Jugada ${turn}, la clave: ${moveName(move)}.`,
  wouldLose: ({ move }) => `Se perdía ${byMove(move)}.`,
  traps: ({ avoided, met }) => `Trampas evitadas: ${avoided} de ${met}`,
  hasGaps: 'Pueden faltar algunos de los intentos deshechos.',

  bestOdds: ({ chance }) => `Tenía la mayor probabilidad de ganar: ${percent(chance)}.`,

  where: {
    moment: ({ step, of, turn }) => `Momento clave ${step} de ${of}, jugada ${turn}`,
    opening: 'Posición inicial',
    afterOf: ({ step, of }) => `Tras la jugada ${step} de ${of}`,
    afterAtStep: ({ turn, step, of }) => `Tras la jugada ${turn} (paso ${step} de ${of})`,
    win: ({ step, of }) => `Una solución, ${step} de ${of} jugadas`,
  },
  rewound: ({ turn }) => `⏪ Retroceso a antes de la jugada ${turn}.`,
  ratings: {
    mistake: '**Ahí se perdió la partida: un error.**',
    'bad-luck': '**Ahí se perdió la partida: mala suerte.**',
    lucky: '**Ahí hubo suerte.**',
    'close-call': '**Ahí se perdió la partida, por muy poco.**',
    'already-lost': 'La partida ya estaba perdida.',
  },
  winWasThere: ({ move }) => `Se podía ganar con esta jugada: ${moveName(move)}.`,
  nextMove: ({ move }) => `Siguiente: ${moveName(move)}.`,
  wins: 'Así se gana la partida.',

  practice: 'La práctica no cuenta para nada.',

  pages: {
    more: 'Más de este análisis',
    verdict: 'Veredicto',
    parted: 'Dónde nos separamos',
    game: 'Paso a paso',
    chart: 'Gráfico',
    start: 'Inicio',
    end: 'Final',
  },

  buttons: {
    showLinks: '¿Por qué?',
    moreLinks: 'Seguir',
    win: 'Solución',
    finish: 'Cómo terminar',
    moments: 'Momentos clave',
    practise: 'Practicar',
  },

  share: {
    heading: '🦂 **Escorpión**',
    streak: ({ count }) => `☀️ ${daysInARow(count)}`,
    play: 'Jugar este reparto',
  },
};
