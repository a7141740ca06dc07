import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Scorpion Solitär',
  today: 'Sieh dir die Partien von heute, deine Sterne und deinen Platz in dieser Woche an',
  play: {
    about: 'Starte eine Partie Scorpion',
    deal: 'Die Nummer einer Verteilung oder ein Challenge-Code',
    difficulty: 'Wie schwer die Verteilung sein soll; ich merke mir deine Wahl',
    anyDifficulty: 'Beliebig (rein zufällig gemischt, vielleicht unlösbar)',
    private: 'Nur du siehst den Tisch',
    together: 'Ein Tisch, an dem alle in diesem Kanal mitspielen können',
  },
  resume: 'Hol deine offene Partie hierher zurück',
  puzzle: {
    about: 'Löse ein kleines Endspiel in wenigen Zügen',
    level: 'Von 1 bis 7; ohne Angabe richtet sich die Stufe nach deiner Wertung',
    daily: 'Spiel die fünf Rätsel von heute, die für alle gleich sind',
    number: 'Die Nummer eines Rätsels, um dasselbe wie andere zu spielen',
  },
  daily: {
    about: 'Spiel das Tagesspiel, für alle dasselbe, oder sieh dir die Tabelle an',
    standings: 'Sieh dir die Tabelle von heute und früheren Tagen an, ohne zu spielen',
  },
  challenge: {
    about: 'Fordere eine Person oder alle hier mit derselben Verteilung heraus',
    friend: 'Wen du herausforderst; ohne Angabe alle',
    deal: 'Die Nummer einer Verteilung, wenn du sie selbst wählen willst',
    difficulty: 'Wie schwer die Verteilung sein soll; ohne Angabe mindestens Mittel',
    closes: 'Setz eine Frist; nennst du niemanden, wird daraus ein Turnier mit Podest',
    terms: {
      hour: 'In einer Stunde',
      day: 'In einem Tag',
      'three-days': 'In drei Tagen',
      week: 'In einer Woche',
    },
  },
  leaderboard: {
    about: 'Sieh nach, wer auf diesem Server vorn liegt',
    by: 'Wonach sortiert wird',
    period: 'Welcher Zeitraum zählt',
  },
  stats: {
    about: 'Sieh dir Sterne, Siege, Serien, Bestzeiten und umgangene Fallen an',
    player: 'Wessen Bilanz auf diesem Server; ohne Angabe deine',
  },
  history: 'Analysiere oder wiederhole deine Partien und hol verpasste Tagesspiele nach',
  settings: 'Ändere das Aussehen des Tischs, deine Sprache, die Automatik und wer deine Partien sieht',
  help: 'Lies die Regeln, die Bedienung und etwas Taktik nach',
  forget: 'Lösche deine Partien, Siege und Einstellungen bei diesem Bot',

  admin: 'Verwalte Scorpion auf diesem Server',
  setup: {
    about: 'Richte Tagespost und Rollen ein oder sieh dir den Stand an',
    channel: 'Der Stammkanal, der einen Post pro Tag bekommt',
    hour: 'Wann gepostet wird, von 0 bis 23 in der Zeitzone des Bots; 0 heißt 0:30 Uhr',
    ping: 'Eine Rolle ohne Rechte, die sich Mitglieder holen können, damit der Tagespost sie pingt',
    champion: 'Eine Rolle ohne Rechte für Platz 1 der Vorwoche nach Punkten',
    quiet: 'Außerhalb des Stammkanals sind Antworten privat',
    language: 'Die Sprache für Tagespost, Challenges und gemeinsame Tische',
  },
  season: {
    about: 'Beende die Saison und starte eine neue, mit Rückfrage',
    undo: 'Nimm die laufende Saison zurück und setz die vorige fort',
  },
  remove: 'Entferne eine Person aus den Bestenlisten und Tabellen dieses Servers',
  restore: 'Nimm eine entfernte Person wieder in die Bestenlisten und Tabellen auf',
  wins: 'Gewertete Siege einer Person hier auflisten, annullieren oder wiederherstellen',
  player: 'Die Person',
};
