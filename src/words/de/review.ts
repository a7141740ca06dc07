import { capitalised } from '../format.ts';
import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { moveName } from './cards.ts';
import { days, percent } from './format.ts';

/** The picture shows where a card goes, and a phone has no room to say it again. */
const brief = (move: NamedMove): string => (move === 'deal' ? 'die Reserve' : move.card);

export const review: Words['review'] = {
  heading: '**Analyse**',
  rivalsGame: ({ name }) => `Partie von ${name}`,
  coming: '🔎 Ich gehe die Partie durch. Das dauert ein paar Sekunden …',

  quiz: {
    question: '**Was würdest du spielen?**',
    pick: 'Zug wählen',
    reserve: 'Reserve',
    verdicts: {
      fine: ({ pick }) => `✅ **${pick} hält dich auf Siegkurs.**`,
      lucky: ({ pick }) => `🍀 **${pick} klappt,** aber nur mit Glück.`,
      mistake: ({ pick }) => `❌ **${pick} kostet den Sieg.**`,
      'close-call': ({ pick }) => `💔 **${pick} verliert,** aber es war knapp.`,
      'bad-luck': ({ pick }) => `💔 **${pick} verliert,** aber durch Pech.`,
    },
    risk: ({ pick, risk, wasPlayed }) =>
      `${pick}\u00a0${percent(risk)}${wasPlayed ? '\u00a0(gespielt)' : ''}`,
    risks: ({ risks }) => `Verlustrisiko: ${risks.join(' · ')}`,
    why: ({ pick }) => `**Warum ${pick} verliert:**`,
    whyDeal: '**Warum die Reserve verliert:**',
    revealed: 'Die umrahmten Karten lagen verdeckt.',
  },

  parted: {
    at: ({ name, turn }) => `**Bei Zug ${turn} hast du anders gespielt als ${name}.**`,
    never: ({ name }) => `**Du hast genau dieselben Züge gespielt wie ${name}.**`,
    own: ({ move }) => `Du: ${moveName(move)}.`,
    theirs: ({ name, move }) => `${name}: ${moveName(move)}.`,
    ownEnd: 'Du hast hier aufgegeben.',
    theirEnd: ({ name }) => `${name} hat hier aufgegeben.`,
  },

  findings: {
    flawless: '🏆 **Fehlerfrei gewonnen.**',
    hinted: '🏆 **Mit Tipps gewonnen.**',
    repeated: '🏆 **Bekannte Verteilung gewonnen.**',
    risky: '🏆 **Mit etwas Glück gewonnen.**',
    recovered: '🏆 **Nach einem Verlustzug doch gewonnen.**',
    winnable: '🏳️ **Aufgegeben, der Sieg war drin.**',
    hopeless: '**Diese Verteilung war nie lösbar.**',
    undecided: 'Ich konnte nicht klären, ob und wo diese Partie verloren ging.',
  },
  lost: {
    mistake: '❌ **Durch einen Fehler verloren.**',
    'close-call': '💔 **Verloren, aber es war knapp.**',
    'bad-luck': '💔 **Durch Pech verloren.**',
  },
  lostBy: ({ turn, move }) => `Zug ${turn} war schuld: ${brief(move)}.`,
  mattered: ({ turn, move }) => `Schlüsselzug ${turn}: ${brief(move)}.`,
  wouldLose: ({ move }) => `${capitalised(brief(move))} hätte verloren.`,
  traps: ({ avoided, met }) => `Fallen umgangen: ${avoided} von ${met}`,
  trapAvoided: ({ move }) => `✅ **Falle umgangen:** ${brief(move)}.`,
  trapPlayed: ({ move }) => `⚠️ **In die Falle getappt:** ${brief(move)}.`,
  restOpens: ({ when }) => `Vollständig ab ${when}`,

  risk: ({ risk }) => `Soweit zu sehen war, lag das Verlustrisiko bei ${percent(risk)}.`,
  safer: ({ move, risk }) => `${capitalised(brief(move))} war sicherer: ${percent(risk)}.`,
  safest: 'Kein Zug war sicherer.',

  where: {
    moment: ({ step, of, turn }) => `Schlüsselmoment ${step} von ${of}, Zug ${turn}`,
    trap: ({ step, of, turn }) => `Falle ${step} von ${of}, Zug ${turn}`,
    opening: 'Die Startstellung',
    afterOf: ({ step, of }) => `Nach Zug ${step} von ${of}`,
    afterAtStep: ({ turn, step, of }) => `Nach Zug ${turn} (Schritt ${step} von ${of})`,
    win: ({ step, of }) => `Ein Weg zum Sieg, Zug ${step} von ${of}`,
  },
  rewound: ({ turn }) => `⏪ Rücksprung vor Zug ${turn}.`,
  ratings: {
    mistake: '**Dieser Fehler kostet den Sieg.**',
    'bad-luck': '**Das verliert, aber durch Pech.**',
    lucky: '**Glück gehabt.**',
    'close-call': '**Das verliert, aber nur knapp.**',
    'already-lost': 'Die Partie war schon verloren.',
  },
  nextMove: ({ move }) => `Als Nächstes: ${moveName(move)}.`,
  wins: 'Das gewinnt die Partie.',

  practice: 'Übungen zählen nicht.',

  pages: {
    more: 'Mehr aus dieser Analyse',
    verdict: 'Fazit',
    parted: 'Erste Abweichung',
    game: 'Zug um Zug',
    start: 'Start',
    end: 'Ende',
  },

  buttons: {
    win: 'Lösung',
    finish: 'Weg zum Sieg',
    moments: 'Schlüsselmomente',
    traps: 'Fallen',
    practise: 'Üben',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }) => `☀️ ${days(count)} in Folge`,
    play: 'Diese Verteilung spielen',
  },
};
