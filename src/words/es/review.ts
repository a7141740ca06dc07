import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { moveName, toMove } from './cards.ts';
import { daysInARow, percent } from './format.ts';

const RESERVE = 'Reserva';
/** The button's bare noun cannot stand in a sentence. */
const subject = (pick: string): string => (pick === RESERVE ? 'Sacar la reserva' : pick);

/** The picture shows where a card goes, and a phone has no room to say it again. */
const brief = (move: NamedMove): string => (move === 'deal' ? 'la reserva' : move.card);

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
    risk: ({ pick, risk, wasPlayed }) =>
      `${pick}\u00a0${percent(risk)}${wasPlayed ? '\u00a0(se\u00a0jugó)' : ''}`,
    risks: ({ risks }) => `Riesgo de perder: ${risks.join(' · ')}`,
    why: ({ pick }) => `**Por qué pierde ${pick}:**`,
    whyDeal: '**Por qué pierde sacar la reserva:**',
    revealed: 'Las cartas con marco estaban boca abajo.',
  },

  parted: {
    at: ({ name, turn }) => `**Tu partida y la de ${name} se separan en la jugada ${turn}.**`,
    never: ({ name }) => `**Hiciste exactamente las mismas jugadas que ${name}.**`,
    own: ({ move }) => `Tú elegiste ${toMove(move)}.`,
    theirs: ({ name, move }) => `${name} eligió ${toMove(move)}.`,
    ownEnd: 'Tú abandonaste aquí.',
    theirEnd: ({ name }) => `${name} abandonó aquí.`,
  },

  findings: {
    flawless: '🏆 **Victoria sin errores.**',
    hinted: '🏆 **Victoria con pistas.**',
    repeated: '🏆 **Victoria en un reparto ya visto.**',
    risky: '🏆 **Victoria, con algo de suerte.**',
    recovered: '🏆 **Victoria tras deshacer un tropiezo.**',
    winnable: '🏳️ **Abandono, pero se podía ganar.**',
    hopeless: '**Este reparto nunca tuvo solución.**',
    undecided: 'No pude averiguar si esta partida llegó a estar perdida, ni dónde.',
  },
  lost: {
    mistake: '❌ **Derrota por un error.**',
    'close-call': '💔 **Derrota, pero por muy poco.**',
    'bad-luck': '💔 **Derrota por mala suerte.**',
  },
  lostBy: ({ turn, move }) => `Se perdió en la jugada ${turn}, con ${brief(move)}.`,
  mattered: ({ turn, move }) => `La clave fue la jugada ${turn}, con ${brief(move)}.`,
  wouldLose: ({ move }) => `Con ${brief(move)} se perdía.`,
  traps: ({ avoided, met }) => `Trampas evitadas: ${avoided} de ${met}`,
  trapAvoided: ({ move }) => `✅ **Evitó la trampa de ${brief(move)}.**`,
  trapPlayed: ({ move }) => `⚠️ **Cayó en la trampa de ${brief(move)}.**`,
  restOpens: ({ when }) => `Completo a las ${when}`,

  risk: ({ risk }) => `Con lo que se veía, su riesgo de perder era del ${percent(risk)}.`,
  safer: ({ move, risk }) => `Con ${brief(move)} era menor: ${percent(risk)}.`,
  safest: 'No había jugada más segura.',

  where: {
    moment: ({ step, of, turn }) => `Momento clave ${step} de ${of}, jugada ${turn}`,
    trap: ({ step, of, turn }) => `Trampa ${step} de ${of}, jugada ${turn}`,
    opening: 'Posición inicial',
    afterOf: ({ step, of }) => `Tras la jugada ${step} de ${of}`,
    afterAtStep: ({ turn, step, of }) => `Tras la jugada ${turn} (paso ${step} de ${of})`,
    win: ({ step, of }) => `Solución, jugada ${step} de ${of}`,
  },
  rewound: ({ turn }) => `⏪ Retroceso a antes de la jugada ${turn}.`,
  ratings: {
    mistake: '**Fue un error fatal.**',
    'bad-luck': '**Se perdió por azar.**',
    lucky: '**Ahí hubo suerte.**',
    'close-call': '**Ahí se perdió, por muy poco.**',
    'already-lost': 'La partida ya estaba perdida.',
  },
  nextMove: ({ move }) => `Siguiente: ${moveName(move)}.`,
  wins: 'Así se gana la partida.',

  practice: 'La práctica no cuenta para nada.',

  pages: {
    more: 'Más de este análisis',
    verdict: 'Veredicto',
    parted: 'Primera diferencia',
    game: 'Paso a paso',
    start: 'Inicio',
    end: 'Final',
  },

  buttons: {
    win: 'Solución',
    finish: 'Cómo terminar',
    moments: 'Momentos clave',
    traps: 'Trampas',
    practise: 'Practicar',
  },

  share: {
    heading: '🦂 **Escorpión**',
    streak: ({ count }) => `☀️ ${daysInARow(count)}`,
    play: 'Jugar este reparto',
  },
};
