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
    reserve: RESERVE,
    verdicts: {
      fine: ({ pick }) => `✅ **${subject(pick)} permite ganar.**`,
      lucky: ({ pick }) => `🍀 **${subject(pick)} funciona,** pero de pura suerte.`,
      mistake: ({ pick }) => `❌ **${subject(pick)} pierde la partida.**`,
      'bad-luck': ({ pick }) => `💔 **${subject(pick)} pierde,** por mala suerte.`,
    },
    lostWith: ({ pick }) => `La partida se perdió ${pick === RESERVE ? byMove('deal') : `con ${pick}`}.`,
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(se\u00a0jugó)' : ''}`,
    chances: ({ chances }) => `Probabilidad de ganar: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Por qué pierde ${pick}:**`,
    whyDeal: '**Por qué pierde sacar la reserva:**',
    theReserve: 'la reserva',
    later: ({ picks }) => `Todo acaba en bloqueo. Tras jugar ${list(picks)}:`,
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
    skill: ({ skill }) => `Habilidad: ${skill} de 100.`,
    mistakes: (turns) => `Errores: ${turnList(turns)}.`,
    badLuck: (turns) => `Mala suerte: ${turnList(turns)}.`,
    goodLuck: (turns) => `Suerte: ${turnList(turns)}.`,
    rewinds: (turns) => `Retrocesos a: ${turnList(turns)}.`,
  },

  hopeless: 'Este reparto nunca tuvo solución. No se perdió por ninguna jugada.',
  stillWinnable: ({ move }) => `Cuando terminó, la partida aún se podía ganar: había que ${toMove(move)}.`,
  undecided: 'El motor no pudo saber si esta partida llegó a estar perdida, ni dónde.',
  lostBy: {
    mistake: ({ turn, move }) => `La partida se perdió en la jugada ${turn}, ${byMove(move)}: un error.`,
    'bad-luck': ({ turn, move }) =>
      `La partida se perdió en la jugada ${turn}, ${byMove(move)}: mala suerte.`,
  },
  recovered: ({ count }) =>
    `Victoria tras deshacer ${plural(count, { one: 'una jugada perdedora', other: `${count} jugadas perdedoras` })}.`,
  risky: ({ count }) => `Victoria, aunque con un riesgo innecesario en ${moves(count)}.`,
  flawless: ({ count }) =>
    `Victoria sin errores, esquivando ${plural(count, { one: 'una trampa', other: `${count} trampas` })}.`,
  plainWin: 'Victoria sin errores.',
  quitting: 'Abandonar antes de que la partida se vea perdida resta habilidad.',
  keptOnly: ({ count }) => `De los intentos deshechos, solo se guardan los ${count} primeros.`,

  bestOdds: ({ chance }) => `Tenía la mayor probabilidad de ganar: ${percent(chance)}.`,
  worseOdds: ({ chance, best, bestChance }) =>
    `Su probabilidad de ganar era del ${percent(chance)}; la de ${toMove(best)}, del ${percent(bestChance)}.`,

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
    'already-lost': 'La partida ya estaba perdida.',
  },
  winWasThere: ({ move }) => `Se podía ganar con esta jugada: ${moveName(move)}.`,
  nextMove: ({ move }) => `Siguiente: ${moveName(move)}.`,
  wins: 'Así se gana la partida.',

  playOn: 'Sigue jugando desde aquí.',
  practice: 'La práctica no cuenta para nada.',
  wouldMark:
    'Tienes una partida abierta con este reparto. Si practicas, quedará marcada como «en un reparto ya visto».',

  buttons: {
    showLinks: '¿Por qué?',
    moreLinks: 'Seguir',
    win: 'Cómo ganar',
    nextMoment: 'Siguiente momento',
    parted: 'Dónde nos separamos',
    game: 'Paso a paso',
    finish: 'Cómo terminar',
    chart: 'Gráfico',
    practise: 'Probar desde aquí',
    practiseAnyway: 'Practicar igualmente',
    start: 'Inicio',
    end: 'Final',
  },

  share: {
    heading: '🦂 **Escorpión**',
    skill: ({ skill }) => `Habilidad ${skill}`,
    streak: ({ count }) => `☀️ ${daysInARow(count)}`,
    play: 'Jugar este reparto',
  },
};
