import type { Words } from '../index.ts';
import { havePlayed } from './format.ts';
import { deed } from './results.ts';

const challenger = (name?: string): string => (name === undefined ? 'Jemand' : `**${name}**`);

export const challenge: Words['challenge'] = {
  toFriend: ({ name, mention }) => `⚔️ ${challenger(name)} fordert ${mention ?? 'jemanden'} heraus!`,
  toAll: ({ name }) => `⚔️ ${challenger(name)} fordert alle heraus!`,
  unwinnable: 'Diese Verteilung ist unlösbar: Leg möglichst viele Karten passend an und gib dann auf.',
  undecided:
    'Diese Verteilung ist vielleicht unlösbar. Steckst du fest, gib auf, dann zählen deine angelegten Karten.',
  chosen: 'Wer hier herausfordert, hat die Verteilung gewählt und kennt sie vielleicht.',
  closes: ({ when }) => `Läuft bis ${when}.`,
  hasClosed: 'Dieses Turnier ist vorbei.',
  toBeat: ({ result }) => `Zu schlagen: ${result}`,
  playAnywhere: ({ code }) => `Auf jedem Server und per DM spielbar: \`/scorpion play deal:${code}\``,
  rules:
    'Bei Siegen zählen Sterne, dann weniger Rücksprünge, dann die Zeit. Bei Aufgabe zählen die angelegten Karten.',
  guests: 'Um Gäste zu entfernen, gib ihre ID bei `/scorpion-admin remove` an:',

  askToPost: ({ deal }) =>
    `Verteilung #${deal} ist unlösbar, daher habe ich die Challenge nicht gepostet. Postest du sie trotzdem, gewinnt, wer die meisten Karten anlegt.`,
  below: 'Die Challenge steht unten.',
  postInHome: ({ channel }) =>
    `Auf diesem Server wird in ${channel} gespielt, hier sähe also niemand die Challenge. Poste sie dort.`,
  postedAlready: 'Diese Challenge wurde schon gepostet.',
  postedIn: ({ channel }) => `Diese Challenge wurde schon in ${channel} gepostet.`,
  sendCode:
    'Kopiere den Post und schick ihn weiter, denn mit dem Code können andere mitspielen. Sobald jemand fertig ist, erfährst du es bei deinem nächsten Befehl.',

  unknownCode:
    'Zu diesem Code kenne ich keine Challenge. Prüfe ihn auf Tippfehler oder füge den ganzen Post ein.',
  shownIn: {
    here: ({ name }) =>
      `Wenn du spielst, bist du als **${name}** mit Avatar zu sehen: hier im Post und für alle, die mitspielen.`,
    server: ({ name }) =>
      `Wenn du spielst, bist du als **${name}** mit Avatar zu sehen: auf dem Server, von dem die Challenge stammt, und für alle, die mitspielen.`,
    dm: ({ name }) =>
      `Wenn du spielst, bist du als **${name}** mit Avatar zu sehen: in der DM, aus der die Challenge stammt, und für alle, die mitspielen.`,
  },
  handicaps: {
    repeat: 'Du kennst diese Verteilung schon, ein Sieg läge also hinter allen Erstversuchen ohne Tipp.',
    erased:
      'Du hast diese Verteilung vor dem Löschen deiner Daten gespielt, die Partie käme also nicht in die Tabelle.',
    removed:
      'Ein Admin des Servers dieser Challenge hat dich aus den Tabellen entfernt, die Partie käme also nicht hinein.',
    voided:
      'Ein Admin des Servers dieser Challenge hat deinen Sieg mit dieser Verteilung annulliert, die Partie käme also nicht in die Tabelle.',
  },

  finished: ({ name, result }) => `🏁 **${name}** hat ${deed(result)}.`,
  rank: ({ rank, of }) => `Platz ${rank} von ${of}.`,
  beat: ({ one, other }) => `🏆 **${one}** schlägt **${other}**!`,
  tied: ({ one, other }) => `🤝 **${one}** und **${other}** liegen gleichauf.`,
  timedOut: ({ name }) =>
    name === undefined
      ? '⏰ Die Zeit ist um, und niemand hat das Duell zu Ende gespielt.'
      : `⏰ Die Zeit ist um, und nur **${name}** hat das Duell zu Ende gespielt.`,
  yourRank: ({ rank, of }) => `Du bist auf Platz ${rank} von ${of} gelandet.`,
  resultGone: 'Dieses Ergebnis gilt nicht mehr.',
  askWho: 'Wen willst du mit dieser Verteilung herausfordern?',
  pickFriend: 'Person wählen',
  yoursToPlay: 'Deine Challenge ist gepostet. Spiel die Verteilung selbst, wann du willst.',
  yourTurn: ({ mention }) => `Du bist dran, ${mention}.`,
  news: ({ title }) => `📬 Neues von einer Challenge (${title}):`,
  rematchOffered: ({ name }) => `📬 ${challenger(name)} will eine Revanche!`,
  podium: ({ name }) =>
    name === undefined ? '🏁 Ein Turnier ist vorbei.' : `🏁 Das Turnier von **${name}** ist vorbei.`,
  nobodyFinished: 'Niemand hat es zu Ende gespielt.',
  played: ({ count }) => `${havePlayed(count)}. Die Analysen sind jetzt offen.`,

  buttons: {
    accept: 'Annehmen',
    play: 'Spielen',
    everyone: 'Alle',
    rematch: 'Revanche',
    postAnyway: 'Trotzdem posten',
    playAnyway: 'Trotzdem spielen',
  },
};
