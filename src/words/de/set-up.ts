import type { Words } from '../index.ts';
import { games, list, players } from './format.ts';

const PERMISSIONS = { view: '**Kanal anzeigen**', send: '**Nachrichten senden**' };
const ROLES = { ping: 'Ping-Rolle', champion: 'Champion-Rolle' };

const toSend = (inThread: boolean): string =>
  inThread ? '**Nachrichten in Threads senden**' : PERMISSIONS.send;

const off = (option: string): string => `aus. Einschalten mit \`${option}:\`.`;

export const setUp: Words['setUp'] = {
  headlines: {
    report: 'Scorpion auf diesem Server',
    saved: 'Gespeichert.',
    retrying: 'Ich versuche es erneut. Klappt es nicht, erfährst du es beim nächsten Befehl.',
  },
  channel: ({ channel, when }) =>
    `📬 **Stammkanal:** ${channel ? `${channel} bekommt täglich um ${when} einen Post. \`hour:\` ändert die Uhrzeit.` : off('channel')}`,
  ping: ({ role }) =>
    `🔔 **Ping-Rolle:** ${role ? `${role}, die sich Mitglieder über den Post holen.` : off('ping')}`,
  champion: ({ role }) =>
    `🏆 **Champion-Rolle:** ${role ? `${role}, für Platz 1 der Vorwoche nach Punkten.` : off('champion')}`,
  quiet: ({ on }) =>
    `🤫 **Ruhemodus:** ${on ? 'an. Außerhalb des Stammkanals antworte ich privat.' : off('quiet')}`,
  language: ({ language, isChosen }) =>
    `🌐 **Sprache:** ${isChosen ? `${language}.` : `${language}, wie der Server. \`language:\` stellt eine andere ein.`}`,
  serversLanguage: 'Wie der Server',
  activity: (activity) =>
    `📈 **Letzte zwei Wochen:** ${players(activity.players)}, ${games(activity.games)}.`,
  retry: 'Erneut versuchen',
  turnOff: {
    channel: 'Posts abschalten',
    ping: 'Ping abschalten',
    champion: 'Champion abschalten',
    quiet: 'Ruhemodus abschalten',
  },

  needsChannel: 'Ping-Rolle, Uhrzeit und Ruhemodus brauchen einen Stammkanal. Leg ihn mit `channel:` fest.',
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
      'Der Stammkanal wurde gelöscht, daher kommt kein Tagespost mehr. Wähle mit `/scorpion-admin setup channel:` einen anderen.',
    'no-access':
      'Ich sehe den Stammkanal nicht, daher kommt kein Tagespost mehr. Erlaube mir dort **Kanal anzeigen** und tippe dann in `/scorpion-admin setup` auf **Erneut versuchen**.',
    'no-permission':
      'Ich darf im Stammkanal nicht schreiben, daher kommt kein Tagespost mehr. Erlaube mir dort **Nachrichten senden** und tippe dann in `/scorpion-admin setup` auf **Erneut versuchen**.',
    'no-message':
      'Ein Tagespost wurde gelöscht, daher konnte ich dort keine Ergebnisse mehr nachtragen. Der nächste kommt wie gewohnt.',
    unavailable:
      'Discord war nicht erreichbar, daher ist ein Tagespost ausgefallen. Der nächste kommt wie gewohnt.',
    refused:
      'Discord hat einen Tagespost abgelehnt, vielleicht durch AutoMod. Den nächsten versuche ich wie gewohnt.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }) =>
      `Ich konnte eine Challenge in ${channel} nicht aktualisieren. Erlaube mir dort **Kanal anzeigen** und ${toSend(inThread)} und tippe dann in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
    podium: ({ channel, inThread }) =>
      `Ich konnte die Siegerehrung eines Turniers in ${channel} nicht posten. Erlaube mir dort **Kanal anzeigen** und ${toSend(inThread)} und tippe dann in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
    refused: ({ channel }) =>
      `Discord hat die Ergebnisse einer Challenge in ${channel} abgelehnt, vielleicht durch AutoMod. Der Button **Tabelle** zeigt sie weiterhin.`,
    archived: ({ channel }) =>
      `Der Thread ${channel} ist archiviert oder gesperrt, daher ist eine Challenge dort veraltet. Ich aktualisiere sie, sobald er wieder offen ist.`,
    gone: 'Der Kanal eines Turniers wurde gelöscht, daher gab es keine Siegerehrung.',
  },
  challenge: {
    hidden:
      'Ich sehe diesen Kanal nicht, daher wird der Post nicht aktualisiert. Sein Button **Tabelle** zeigt die Ergebnisse.',
    hiddenTournament:
      'Ich sehe diesen Kanal nicht, daher wird der Post nicht aktualisiert, und es gibt keine Siegerehrung. Sein Button **Tabelle** zeigt die Ergebnisse.',
    noPodium: ({ inThread }) =>
      `Ich darf in diesem Kanal nicht schreiben. Eine Siegerehrung gibt es nur, wenn ein Admin mir hier ${toSend(inThread)} erlaubt.`,
  },
  roleTroubles: {
    'no-role': ({ part }) =>
      `Die ${ROLES[part]} wurde gelöscht, diese Funktion ist also aus. Wähle mit \`/scorpion-admin setup ${part}:\` eine andere.`,
    'unsafe-role': ({ part }) =>
      `Die ${ROLES[part]} hat Berechtigungen bekommen, daher vergebe ich sie nicht mehr. Wähle mit \`/scorpion-admin setup ${part}:\` eine ohne Rechte.`,
    'no-member': () =>
      'Der Champion der Vorwoche hat den Server verlassen, daher bekam niemand die Rolle. Am Montag wird sie neu vergeben.',
    'two-factor': ({ part }) =>
      `Ich konnte die ${ROLES[part]} nicht vergeben: Dieser Server verlangt Zwei-Faktor-Authentifizierung, und die muss die Person aktivieren, der der Bot gehört.`,
    unavailable: ({ part }) =>
      `Discord war stundenlang nicht erreichbar, daher wurde die ${ROLES[part]} nicht neu vergeben. Tippe in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
    refused: ({ part }) =>
      `Ich konnte die ${ROLES[part]} nicht vergeben oder entziehen. Erlaube mir **Rollen verwalten**, zieh meine Rolle darüber und tippe dann in \`/scorpion-admin setup\` auf **Erneut versuchen**.`,
  },
};
