import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Scorpion Solitär',
  today: 'Die Partien von heute, deine Sterne und dein Platz in dieser Woche',
  play: {
    about: 'Starte eine Partie Scorpion',
    deal: 'Die Nummer einer Verteilung oder ein Challenge-Code',
    difficulty: 'Wie schwer die lösbare Verteilung sein soll; deine Wahl bleibt gespeichert',
    anyDifficulty: 'Beliebig (rein zufällig gemischt, vielleicht unlösbar)',
    private: 'Nur du siehst den Tisch',
    together: 'Ein Tisch, an dem alle in diesem Kanal mitspielen können',
  },
  resume: 'Hol deine offene Partie hierher zurück',
  puzzle: {
    about: 'Löse ein kleines Endspiel in wenigen Zügen',
    level: 'Von 1 bis 7; ohne Angabe richtet sich die Stufe nach deiner Wertung',
    daily: 'Die fünf Rätsel von heute, für alle gleich',
    number: 'Die Nummer eines Rätsels: gleiche Nummer, gleiches Rätsel für alle',
  },
  daily: {
    about: 'Spiel das Tagesspiel, für alle dasselbe, oder sieh dir die Tabelle an',
    standings: 'Nur die Tabelle ansehen, von heute und früheren Tagen',
  },
  challenge: {
    about: 'Fordere eine Person oder alle hier mit derselben Verteilung heraus',
    friend: 'Wen du herausforderst; ohne Angabe alle',
    deal: 'Die Nummer einer Verteilung: gleiche Nummer, gleiche Karten für alle',
    difficulty: 'Wie schwer die Verteilung ist, wenn du keine Nummer angibst; ohne Angabe mindestens Mittel',
    closes: 'Mach ein Turnier daraus: Die Verteilung bleibt bis zur Siegerehrung am Ende geheim',
    terms: {
      hour: 'In einer Stunde',
      day: 'In einem Tag',
      'three-days': 'In drei Tagen',
      week: 'In einer Woche',
    },
  },
  leaderboard: {
    about: 'Sieh nach, wer auf diesem Server vorn liegt',
    by: 'Was zählt; ohne Angabe gewertete Siege, mit Champion-Rolle Punkte',
    period:
      'Ohne Angabe die gesamte Zeit oder Saison; mit Champion-Rolle und ohne weitere Option diese Woche',
  },
  stats: {
    about: 'Sieh dir Sterne, Siege, Serien, Bestzeiten und umgangene Fallen an',
    player: 'Wessen Bilanz auf diesem Server; ohne Angabe deine',
  },
  history: 'Analysiere oder wiederhole deine Partien und hol verpasste Tagesspiele nach',
  settings: 'Vierfarbblatt, kompakter Tisch, Automatik, private Partien, Sprache und mehr',
  help: 'Die Regeln, die Bedienung und etwas Taktik',
  forget: 'Lösche deine Partien, Siege und Einstellungen bei diesem Bot',

  admin: 'Verwalte Scorpion auf diesem Server',
  setup: {
    about: 'Richte Tagespost und Rollen ein oder sieh dir den Stand an',
    channel: 'Der Stammkanal, der einen Post pro Tag bekommt',
    hour: 'Die Stunde für diesen Post und seinen Ping, von 0 bis 23 in der Zeitzone des Bots',
    ping: 'Eine Rolle ohne Rechte, die sich Mitglieder holen können, damit der Post sie pingt',
    champion: 'Eine Rolle ohne Rechte für Platz 1 der Vorwoche nach Punkten',
    quiet: 'Außerhalb des Stammkanals sind Antworten privat',
    language: 'Die Sprache für Tagespost, Challenges und gemeinsame Tische',
  },
  season: {
    about: 'Beende die Saison und starte eine neue, mit Rückfrage',
    undo: 'Stattdessen die laufende Saison zurücknehmen',
  },
  remove: 'Entferne eine Person aus der Bestenliste dieses Servers',
  restore: 'Nimm eine entfernte Person wieder in die Bestenliste auf',
  wins: 'Gewertete Siege einer Person hier auflisten, annullieren oder wiederherstellen',
  player: 'Die Person',
};
