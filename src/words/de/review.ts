import type { Words } from '../index.ts';
import { moveDative, moveName } from './cards.ts';
import { counted, days, list, moves, percent, plural } from './format.ts';

type Turns = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: Turns): string =>
  `Zug ${list(hasMore ? [...turns, 'weitere'] : turns)}`;

export const review: Words['review'] = {
  heading: '**Analyse**',
  rivalsGame: ({ name }) => `Partie von ${name}`,
  coming: '🔎 Ich gehe die Partie durch. Das dauert ein paar Sekunden …',

  quiz: {
    question: '**Was würdest du spielen?**',
    reserve: 'Reserve',
    verdicts: {
      fine: ({ pick }) => `✅ **${pick} hält dich auf Siegkurs.**`,
      lucky: ({ pick }) => `🍀 **${pick} klappt,** aber nur mit Glück.`,
      mistake: ({ pick }) => `❌ **${pick} kostet den Sieg.**`,
      'bad-luck': ({ pick }) => `💔 **${pick} verliert,** aber durch Pech.`,
    },
    lostWith: ({ pick }) => `Die Partie ging mit ${pick === 'Reserve' ? 'der Reserve' : pick} verloren.`,
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(gespielt)' : ''}`,
    chances: ({ chances }) => `Siegchance: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Warum ${pick} verliert:**`,
    whyDeal: '**Warum die Reserve verliert:**',
    theReserve: 'der Reserve',
    later: ({ picks }) => `Jeder Weg endet in einer Sackgasse. Nach ${list(picks)}:`,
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
    skill: ({ skill }) => `Spielstärke ${skill} von 100.`,
    mistakes: (turns) => `Fehler: ${turnList(turns)}.`,
    badLuck: (turns) => `Pech: ${turnList(turns)}.`,
    goodLuck: (turns) => `Glück: ${turnList(turns)}.`,
    rewinds: (turns) => `Rücksprung zu: ${turnList(turns)}.`,
  },

  hopeless: 'Diese Verteilung war von Anfang an unlösbar. Kein Zug war schuld.',
  stillWinnable: ({ move }) => `Die Partie war am Ende noch zu gewinnen: mit ${moveDative(move)}.`,
  undecided: 'Der Solver konnte nicht klären, ob und wo diese Partie verloren ging.',
  lostBy: {
    mistake: ({ turn, move }) => `Zug ${turn} (${moveName(move)}) hat den Sieg gekostet: ein Fehler.`,
    'bad-luck': ({ turn, move }) => `Zug ${turn} (${moveName(move)}) hat den Sieg gekostet: Pech.`,
  },
  recovered: ({ count }) =>
    `Gewonnen nach Rücknahme ${plural(count, { one: 'eines Verlustzugs', other: `von ${count} Verlustzügen` })}.`,
  risky: ({ count }) =>
    `Gewonnen, aber ${counted(count, { one: 'Zug war', other: 'Züge waren' })} unnötig riskant.`,
  flawless: ({ count }) =>
    `Fehlerfrei gewonnen und ${plural(count, { one: 'eine Falle', other: `${count} Fallen` })} umgangen.`,
  plainWin: 'Fehlerfrei gewonnen.',
  quitting: 'Aufgeben, bevor eine Partie sichtbar verloren ist, kostet Spielstärke.',
  keptOnly: ({ count }) => `Von den zurückgenommenen Zugfolgen bleiben nur die ersten ${count} gespeichert.`,

  bestOdds: ({ chance }) => `Der Zug hatte die beste Siegchance: ${percent(chance)}.`,
  worseOdds: ({ chance, best, bestChance }) =>
    `Die Siegchance lag bei ${percent(chance)}, mit ${moveDative(best)} bei ${percent(bestChance)}.`,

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
    'already-lost': 'Die Partie war schon verloren.',
  },
  winWasThere: ({ move }) => `Mit ${moveDative(move)} war der Sieg drin.`,
  nextMove: ({ move }) => `Als Nächstes: ${moveName(move)}.`,
  wins: 'Das gewinnt die Partie.',

  playOn: 'Spiel von hier aus weiter.',
  practice: 'Übungen zählen nicht.',
  wouldMark:
    'Du hast mit dieser Verteilung eine Partie offen. Nach einer Übung bekäme sie den Vermerk „mit bekannter Verteilung“.',

  buttons: {
    showLinks: 'Warum?',
    moreLinks: 'Und dann?',
    win: 'Weg zum Sieg',
    nextMoment: 'Nächster Moment',
    parted: 'Erste Abweichung',
    game: 'Zug um Zug',
    finish: 'Weg zum Sieg',
    chart: 'Verlauf',
    practise: 'Ab hier üben',
    practiseAnyway: 'Trotzdem üben',
    start: 'Start',
    end: 'Ende',
  },

  share: {
    heading: '🦂 **Scorpion**',
    skill: ({ skill }) => `Spielstärke ${skill}`,
    streak: ({ count }) => `☀️ ${days(count)} in Folge`,
    play: 'Diese Verteilung spielen',
  },
};
