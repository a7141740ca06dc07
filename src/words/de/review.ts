import type { Words } from '../index.ts';
import { moveDative, moveName } from './cards.ts';
import { days, list, moves, percent } from './format.ts';

type Turns = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: Turns): string =>
  `Zug ${list(hasMore ? [...turns, 'weitere'] : turns)}`;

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
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(gespielt)' : ''}`,
    chances: ({ chances }) => `Siegchance: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Warum ${pick} verliert:**`,
    whyDeal: '**Warum die Reserve verliert:**',
    theReserve: 'der Reserve',
    later: ({ picks }) => `Alles blockiert. Nach ${list(picks)}:`,
    links: ({ step, of }) => `Teil ${step} von ${of}`,
    revealed: 'Getönte Karten liegen verdeckt.',
    noneFirst: 'Also kann keine zuerst weg.',
  },

  parted: {
    at: ({ name, turn }) => `**Bei Zug ${turn} hast du anders gespielt als ${name}.**`,
    never: ({ name }) => `**Du hast genau dieselben Züge gespielt wie ${name}.**`,
    own: ({ move }) => `Du: ${moveName(move)}.`,
    theirs: ({ name, move }) => `${name}: ${moveName(move)}.`,
    ownEnd: 'Du hast hier aufgegeben.',
    theirEnd: ({ name }) => `${name} hat hier aufgegeben.`,
  },

  turnOfTry: ({ turn, attempt }) => `${turn} (${attempt}. Versuch)`,
  chart: {
    summary: ({ count, joined, of }) =>
      `Insgesamt ${moves(count)}, am Ende ${joined} von ${of} Karten angelegt.`,
    mistakes: (turns) => `Fehler: ${turnList(turns)}.`,
    badLuck: (turns) => `Pech: ${turnList(turns)}.`,
    goodLuck: (turns) => `Glück: ${turnList(turns)}.`,
    rewinds: (turns) => `Rücksprung zu: ${turnList(turns)}.`,
  },

  findings: {
    flawless: '🏆 **Fehlerfrei gewonnen.**',
    risky: '🏆 **Mit etwas Glück gewonnen.**',
    recovered: '🏆 **Nach einem Verlustzug doch gewonnen.**',
    winnable: '🏳️ **Aufgegeben, der Sieg war drin.**',
    hopeless: '**Diese Verteilung war nie lösbar.**',
    undecided: 'Der Solver konnte nicht klären, ob und wo diese Partie verloren ging.',
  },
  lost: {
    mistake: '❌ **Durch einen Fehler verloren.**',
    'close-call': '💔 **Verloren, aber es war knapp.**',
    'bad-luck': '💔 **Durch Pech verloren.**',
  },
  lostBy: ({ turn, move }) => `Zug ${turn} war schuld: ${moveName(move)}.`,
  mattered: ({ turn, move }) => `Schlüsselzug ${turn}: ${moveName(move)}.`,
  wouldLose: ({ move }) => `${moveName(move)} hätte verloren.`,
  traps: ({ avoided, met }) => `Fallen umgangen: ${avoided} von ${met}`,
  hasGaps: 'Einige zurückgenommene Zugfolgen können fehlen.',

  bestOdds: ({ chance }) => `Der Zug hatte die beste Siegchance: ${percent(chance)}.`,

  where: {
    moment: ({ step, of, turn }) => `Schlüsselmoment ${step} von ${of}, Zug ${turn}`,
    opening: 'Die Startstellung',
    afterOf: ({ step, of }) => `Nach Zug ${step} von ${of}`,
    afterAtStep: ({ turn, step, of }) => `Nach Zug ${turn} (Schritt ${step} von ${of})`,
    win: ({ step, of }) => `Ein Weg zum Sieg, Zug ${step} von ${of}`,
  },
  rewound: ({ turn }) => `⏪ Rücksprung vor Zug ${turn}.`,
  ratings: {
    mistake: '**Das hat den Sieg gekostet: ein Fehler.**',
    'bad-luck': '**Das hat den Sieg gekostet: Pech.**',
    lucky: '**Glück gehabt.**',
    'close-call': '**Das hat den Sieg gekostet: knapp daneben.**',
    'already-lost': 'Die Partie war schon verloren.',
  },
  winWasThere: ({ move }) => `Mit ${moveDative(move)} war der Sieg drin.`,
  nextMove: ({ move }) => `Als Nächstes: ${moveName(move)}.`,
  wins: 'Das gewinnt die Partie.',

  practice: 'Übungen zählen nicht.',

  pages: {
    more: 'Mehr aus dieser Analyse',
    verdict: 'Fazit',
    parted: 'Erste Abweichung',
    game: 'Zug um Zug',
    chart: 'Verlauf',
    start: 'Start',
    end: 'Ende',
  },

  buttons: {
    showLinks: 'Warum?',
    moreLinks: 'Und dann?',
    win: 'Lösung',
    finish: 'Weg zum Sieg',
    moments: 'Schlüsselmomente',
    practise: 'Üben',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }) => `☀️ ${days(count)} in Folge`,
    play: 'Diese Verteilung spielen',
  },
};
