import type { Words } from '../index.ts';
import { games, list, players } from './format.ts';

const PERMISSIONS = { view: '**Kanal anzeigen**', send: '**Nachrichten senden**' };
const ROLES = { ping: 'Ping-Rolle', champion: 'Champion-Rolle' };

const toSend = (inThread: boolean): string =>
  inThread ? '**Nachrichten in Threads senden**' : PERMISSIONS.send;

export const setUp: Words['setUp'] = {
  headlines: {
    begin: 'Wähle zuerst einen Kanal',
    report: 'Scorpion auf diesem Server',
    saved: 'Gespeichert.',
    retrying: 'Ich versuche es erneut. Klappt es nicht, erfährst du es beim nächsten Befehl.',
  },
  parts: {
    channel: ({ value }) => `**Stammkanal:** ${value}`,
    ping: ({ value }) => `**Ping-Rolle:** ${value}`,
    champion: ({ value }) => `**Champion-Rolle:** ${value}`,
    quiet: ({ value }) => `**Ruhemodus:** ${value}`,
    language: ({ value }) => `**Sprache:** ${value}`,
  },
  on: 'an',
  off: 'aus',
  does: {
    channel: ({ when }) => `Bekommt täglich einen Post, bei dir um ${when}.`,
    ping: 'Wer sie sich holt, wird vom Post gepingt.',
    champion: 'Geht an Platz 1 der Vorwoche nach Punkten.',
    quiet: 'In anderen Kanälen antworte ich privat.',
    language: 'Für Posts, Challenges und gemeinsame Tische.',
  },
  needsChannel: 'Wähle einen für Uhrzeit, Ping und Ruhemodus.',
  activity: (activity) => `Letzte zwei Wochen: ${players(activity.players)}, ${games(activity.games)}.`,
  choose: {
    channel: 'Stammkanal wählen',
    hour: 'Uhrzeit des Posts wählen',
    ping: 'Ping-Rolle wählen',
    champion: 'Champion-Rolle wählen',
    language: 'Sprache',
  },
  postAt: ({ time, timeZone }) => `Post um ${time} (${timeZone})`,
  turnQuiet: { on: 'Ruhemodus einschalten', off: 'Ruhemodus ausschalten' },
  retry: 'Erneut versuchen',
  aboutLanguage:
    'Tagespost, Challenges, geteilte Ergebnisse und gemeinsame Tische nutzen diese Sprache. Die eigenen Partien spielen alle weiter in ihrer eigenen.',
  serversLanguage: 'Wie der Server',

  notAMember:
    'Ich bin kein Mitglied dieses Servers und kann hier weder posten noch Rollen vergeben. Füge mich über meinen Einladungslink hinzu (den hat, wer den Bot betreibt) und wiederhole den Befehl.',
  cannotPost: ({ channel, missing }) =>
    `Ich kann in ${channel} nicht posten. Erlaube mir dort ${list(missing.map((each) => PERMISSIONS[each]))}.`,
  noFiles: ({ channel }) =>
    `Der Tagespost bleibt ohne Bild, bis du mir in ${channel} **Dateien anhängen** erlaubst.`,
  noHistory: ({ channel }) =>
    `Erlaube mir in ${channel} **Nachrichtenverlauf anzeigen**, sonst poste ich nach einem Absturz vielleicht doppelt.`,
  roleUnchecked: ({ part }) =>
    `Discord gab mir keine Auskunft zur ${ROLES[part]}. Versuch es gleich noch mal.`,
  roleFaults: {
    gone: ({ part, role }) => `Die ${ROLES[part]} ${role} gibt es nicht mehr. Wähle eine andere.`,
    everyone: ({ part, role }) =>
      `Die ${ROLES[part]} ${role} haben schon alle. Erstelle dafür eine Rolle ohne Rechte.`,
    managed: ({ part, role }) =>
      `Die ${ROLES[part]} ${role} gehört einem Bot oder einer Integration und lässt sich nicht vergeben. Erstelle dafür eine Rolle ohne Rechte.`,
    powers: ({ part, role }) =>
      `Die ${ROLES[part]} ${role} hat Berechtigungen, die ich mitvergeben würde. Entferne sie oder erstelle dafür eine Rolle ohne Rechte.`,
    'too-high': ({ part, role }) =>
      `Die ${ROLES[part]} ${role} steht nicht unter meiner eigenen. Zieh meine in den Servereinstellungen unter „Rollen“ darüber.`,
    'cannot-manage': ({ part, role }) =>
      `Die ${ROLES[part]} ${role} kann ich nicht vergeben, da mir **Rollen verwalten** fehlt. Erlaube das meiner Rolle.`,
    unmentionable: ({ part, role }) =>
      `Die ${ROLES[part]} ${role} pingt niemanden. Aktiviere in ihren Einstellungen „Allen erlauben, diese Rolle zu @erwähnen“.`,
  },

  forAdmins: '**Für die Admins dieses Servers:**',
  postTroubles: {
    'no-channel':
      'Der Stammkanal wurde gelöscht, daher kommt kein Tagespost mehr. Wähle in `/scorpion-admin setup` einen anderen.',
    'no-access':
      'Ich sehe den Stammkanal nicht, daher kommt kein Tagespost mehr. Erlaube mir dort **Kanal anzeigen** und tippe dann in `/scorpion-admin setup` auf **Erneut versuchen**.',
    'no-permission':
      'Ich darf im Stammkanal nicht schreiben, daher kommt kein Tagespost mehr. Erlaube mir dort **Nachrichten senden** und tippe dann in `/scorpion-admin setup` auf **Erneut versuchen**.',
    'no-message':
      'Ein Tagespost wurde gelöscht, daher konnte ich dort keine Ergebnisse mehr nachtragen. Der nächste kommt wie gewohnt.',
    refused:
      'Discord hat einen Tagespost abgelehnt, vielleicht durch AutoMod. Den nächsten versuche ich wie gewohnt.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }) =>
      `Ich konnte eine Challenge in ${channel} nicht aktualisieren. Erlaube mir dort **Kanal anzeigen** und ${toSend(inThread)} und tippe dann in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
    podium: ({ channel, inThread }) =>
      `Ich konnte das Ergebnis einer Challenge in ${channel} nicht posten, daher kommt es dort mit dem nächsten Befehl. Erlaube mir **Kanal anzeigen** und ${toSend(inThread)} und tippe dann in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
    refused: ({ channel }) =>
      `Discord hat die Ergebnisse einer Challenge in ${channel} abgelehnt, vielleicht durch AutoMod. Der Button **Tabelle** zeigt sie weiterhin.`,
    archived: ({ channel }) =>
      `Der Thread ${channel} ist archiviert oder gesperrt, daher ist eine Challenge dort veraltet. Ich aktualisiere sie, sobald er wieder offen ist.`,
    gone: 'Der Kanal einer Challenge wurde gelöscht, daher wurde ihr Ergebnis nicht gepostet.',
  },
  challenge: {
    hidden:
      'Ich sehe diesen Kanal nicht, daher wird der Post nicht aktualisiert. Sein Button **Tabelle** zeigt die Ergebnisse.',
    hiddenTournament:
      'Ich sehe diesen Kanal nicht, daher wird der Post nicht aktualisiert. Nach dem Ende kommt das Ergebnis mit dem nächsten Befehl oder Tippen hier.',
    noPodium: ({ inThread }) =>
      `Ich darf in diesem Kanal nicht schreiben, daher wartet das Ergebnis nach dem Ende auf den nächsten Befehl oder das nächste Tippen hier. Ein Admin kann mir ${toSend(inThread)} erlauben.`,
  },
  roleTroubles: {
    'no-role': ({ part }) =>
      `Die ${ROLES[part]} wurde gelöscht, diese Funktion ist also aus. Wähle in \`/scorpion-admin setup\` eine andere.`,
    'unsafe-role': ({ part }) =>
      `Die ${ROLES[part]} hat Berechtigungen bekommen, daher vergebe ich sie nicht mehr. Wähle in \`/scorpion-admin setup\` eine ohne Rechte.`,
    'no-member': () =>
      'Der Champion der Vorwoche hat den Server verlassen, daher bekam niemand die Rolle. Am Montag wird sie neu vergeben.',
    'two-factor': ({ part }) =>
      `Ich konnte die ${ROLES[part]} nicht vergeben: Dieser Server verlangt Zwei-Faktor-Authentifizierung, und die muss die Person aktivieren, der der Bot gehört.`,
    refused: ({ part }) =>
      `Ich konnte die ${ROLES[part]} nicht vergeben oder entziehen. Erlaube mir **Rollen verwalten**, zieh meine Rolle darüber und tippe dann in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
  },
};
