import type { Words } from '../index.ts';
import { cardName, moveName } from './cards.ts';
import { cardCount, counted, games, moves, movesDative } from './format.ts';

export const board: Words['board'] = {
  progress: ({ joined, of }) => `${joined}/${of}`,
  unnumbered: { easy: 'Leichte Verteilung', medium: 'Mittlere Verteilung', hard: 'Schwere Verteilung' },

  rankings: {
    ranked: 'Gewertet, solange du keinen Tipp nimmst.',
    chosen: 'Ungewertet, da du die Verteilung gewählt hast.',
    shuffled: 'Ungewertet, da rein zufällig gemischt.',
    challenge: 'Ungewertet, da es eine Challenge ist.',
    practice: 'Ungewertet, da es eine Übung ist.',
    hint: 'Ungewertet, da du einen Tipp genommen hast.',
    repeat: 'Ungewertet, da du die Verteilung schon kanntest.',
    erased: 'Ungewertet, da du die Verteilung schon kanntest.',
    late: 'Ungewertet, da der Tag vorbei ist.',
  },
  fair: 'Ohne Glück lösbar',
  progressMeans: 'Die Kopfzeile zählt Karten, die auf der nächsthöheren ihrer Farbe liegen.',

  verdicts: {
    unknown: 'Der Solver konnte nicht klären, ob diese Verteilung lösbar ist.',
    unwinnable: '⚠️ Diese Verteilung ist unlösbar.',
  },
  noLoss: 'Aufgeben zählt nicht als Niederlage.',

  goal: 'Ordne jede Farbe von König bis Ass.',
  tookBack: ({ move }) => `Zurückgenommen: ${moveName(move)}.`,
  tookBackSeveral: ({ count }) => `${moves(count)} zurückgenommen.`,
  backAtOpening: 'Zurück in der Startstellung.',
  dealToGoOn: 'Keine Karte passt: Leg die Reserve.',
  decided: '**Jetzt gewinnt jeder Zug.**',
  deadEnd: '🔒 **Keine Züge mehr.**',
  locked: '🔒 **Kein Sieg mehr möglich.**',
  picked: ({ card }) => `Wähle eine Spalte für ${card}.`,
  askToRestart: '**Von vorn beginnen?** Es bleibt dieselbe Partie und zählt als ein Rücksprung.',
  movedDown: 'Dieser Tisch steht jetzt weiter unten.',

  asides: {
    wasDeal: ({ deal }) => `Das war Verteilung #${deal}.`,
    dayOver: 'Der Tag ist vorbei, daher zählt diese Partie nicht für Tabelle, Punkte oder Serie.',
    nextDaily: ({ when }) => `Das nächste Tagesspiel kommt ${when}.`,
    newDay: ({ when }) => `Ein neuer Tag hat begonnen. Diese Partie zählt noch bis ${when}.`,
    dailyEnds: ({ when }) => `Das heutige Tagesspiel endet ${when}.`,
    tournamentClosed: 'Das Turnier ist vorbei, daher kommt diese Partie nicht in die Tabelle.',
    tournamentCloses: ({ when }) => `Turnierende: ${when}.`,
    stale: 'Der Tisch war veraltet, daher wurde nichts gezogen.',
    over: 'Diese Partie ist vorbei. Hast du noch eine offen, holt `/scorpion resume` sie zurück.',
    entry: 'Zu dieser Verteilung läuft eine Challenge: Mit dieser Partie nimmst du teil.',
    ownDifficulty: 'Die Nummer legt die Schwierigkeit fest, deine Wahl gilt hier also nicht.',
    madePrivate: 'Diese Partie ist jetzt privat, aber ihr früherer Tisch bleibt für alle sichtbar.',
    resumed: 'Diese Verteilung hattest du schon offen, hier ist sie.',
    fourColours: 'Unter `/scorpion settings` gibt es ein Vierfarbblatt.',
    alwaysText: 'Mit `/scorpion settings` siehst du jeden Tisch als Text.',
  },

  hints: {
    move: ({ move }) => `💡 Tipp: ${moveName(move)}.`,
    lost: ({ count }) => `💡 Die Partie ist verloren, war aber vor ${movesDative(count)} noch zu gewinnen.`,
    lostBy: ({ count, move }) => `💡 Die Partie ging vor ${movesDative(count)} verloren: ${moveName(move)}.`,
    lostHere: ({ move }) => `💡 Hier ging’s schief: ${moveName(move)}. Zieh anders.`,
    hopeless: '💡 Hier hilft kein Tipp: Diese Verteilung war von Anfang an unlösbar.',
    unknown: '💡 Der Solver konnte nicht klären, ob diese Stellung lösbar ist. Das zählt nicht als Tipp.',
    rescued: 'Von hier aus kannst du noch gewinnen.',
  },

  agreeTo: { hint: 'Tipp zeigen', trace: 'Ja, zurückspringen' },

  buttons: {
    finish: 'Abräumen',
    sure: ({ count }) => `${counted(count, { one: 'sicheren Zug', other: 'sichere Züge' })} spielen`,
    goBack: ({ count }) => `${moves(count)} zurück`,
    trace: 'Wo ging’s schief?',
    undo: 'Rückgängig',
    redo: 'Vor',
    hint: 'Tipp',
    more: 'Mehr',
    restart: 'Von vorn',
    giveUp: 'Aufgeben',
    dare: 'Herausfordern',
    bottom: 'Nach unten holen',
    text: 'Tisch als Text',
    help: 'Anleitung',
    newDeal: 'Neue Partie',
    yesRestart: 'Ja, von vorn',
    yesGiveUp: 'Ja, aufgeben',
    replace: 'Aufgeben und neu',
    keepPlaying: 'Weiterspielen',
  },

  menus: {
    pickCard: 'Zug vorab ansehen',
    card: ({ card, column }) => `${card} aus Spalte ${column}`,
    cardAndLoad: ({ card, load }) =>
      load > 0 ? `${cardName(card)}, nimmt ${cardCount(load)} mit` : cardName(card),
    pickColumnFor: ({ card }) => `${card} auf Spalte …`,
    column: ({ column }) => `Spalte ${column}`,
    onto: ({ card }) => `Auf ${cardName(card)}`,
    empty: 'Leer',
    rewind: ({ range }) => `Vor einen Zug zurückspringen (${range})`,
    turn: ({ turn, label }) => `Zug ${turn}: ${label}`,
    dealtReserve: 'Reserve gelegt.',
    kingMoved: 'König auf eine leere Spalte.',
  },

  resume: {
    none: 'Du hast hier keine Partie offen.',
    several: ({ count }) => `Du hast hier ${games(count)} offen.`,
    pick: 'Partie zum Weiterspielen wählen',
    challenge: 'Challenge',
    practice: 'Übung',
    private: 'Privat',
    public: 'Öffentlich',
    below: 'Deine Partie steht unten.',
  },
};
