import type { Words } from '../index.ts';
import { list, moves } from './format.ts';

export const refusals: Words['refusals'] = {
  because: {
    'not-your-game': 'Diese Partie und ihre Buttons gehören jemand anderem. Lust auf eine eigene?',
    'not-your-review': 'Nur wer die Partie gespielt hat, kann sie analysieren.',
    'not-your-share': 'Nur wer die Partie gespielt hat, kann das Ergebnis teilen.',
    'no-such-game': 'Diese Partie ist nicht mehr gespeichert. Vielleicht hat die Person ihre Daten gelöscht.',
    'illegal-move': 'Das geht in dieser Stellung nicht, es wurde also nichts geändert.',
    'game-still-open': 'Das geht erst, wenn die Partie gewonnen oder aufgegeben ist.',
    'nobody-finished':
      'Dieses Tagesspiel hat hier niemand beendet, es gibt also nichts zu analysieren. Mit `/scorpion history` holst du verpasste Tagesspiele nach.',
    'daily-sealed': ({ when }) =>
      `Die Nummer dieses Tagesspiels und die Partien der anderen bleiben geheim, bis es um ${when} endet.`,
    'tournament-sealed': ({ when }) =>
      `Mit dieser Verteilung läuft bis ${when} eine Challenge. Danach kannst du sie analysieren, wiederholen oder für eine neue Challenge nehmen.`,
    'dealt-still-open':
      'Spiel diese Partie erst zu Ende, denn eine Challenge würde ihre geheime Nummer zeigen. Oder poste mit `/scorpion challenge` sofort eine mit neuer Verteilung.',
    'deal-still-open':
      'Du hast mit dieser Verteilung eine Partie offen, und die Analyse würde zu viel verraten. Spiel sie erst zu Ende: `/scorpion resume` holt sie zurück.',
    'shuffle-still-open':
      'Spiel deine Partie mit dieser Verteilung erst zu Ende, denn das würde verraten, ob sie lösbar ist. Oder poste mit `/scorpion challenge` sofort eine Challenge mit neuer Verteilung.',
    'no-such-challenge':
      'Diese Challenge ist nicht mehr gespeichert. `/scorpion challenge` postet eine neue.',
    'not-your-challenge':
      'Diese Challenge läuft zwischen zwei anderen. Mit `/scorpion challenge` postest du deine eigene.',
    'challenge-self':
      'Du kannst dich nicht selbst herausfordern. Nenne jemand anderen oder lass `friend` weg, um alle hier herauszufordern.',
    'challenge-bot':
      'Bots können nicht mitspielen. Nenne einen Menschen oder lass `friend` weg, um alle hier herauszufordern.',
    'challenge-closed': 'Diese Challenge ist vorbei.',
    'no-rematch':
      'Für eine Revanche braucht es die beiden aus dieser Challenge. `/scorpion challenge` postet eine neue.',
    'not-in-charge': ({ when }) =>
      `Beenden oder von vorn beginnen kann nur ein Admin oder wer den Tisch eröffnet hat. Spielt bis ${when} niemand, dürfen es alle.`,
    'too-far-back': ({ count }) =>
      `Züge anderer lassen sich zurücknehmen, bis der Tisch ${moves(count)} hinter seinem weitesten Stand liegt. Wer ihn eröffnet hat oder Admin ist, darf weiter zurück.`,
    'give-way': 'Jemand anderes will ziehen, also wurde dein Zug nicht gespielt. Warte ein paar Sekunden.',
    barred:
      'Ein Admin hat dich auf diesem Server ausgeschlossen, also kannst du an keinem gemeinsamen Tisch spielen.',
    'own-game':
      'Du hast mit dieser Verteilung eine eigene Partie offen. Spiel sie erst zu Ende, denn dieser Tisch würde zu viel verraten.',
    'being-played':
      'Jemand hier spielt diese Verteilung noch in einer Challenge, und ein gemeinsamer Tisch würde zu viel verraten.',
    'no-way-back': 'Nach den bisher gesehenen Karten war diese Verteilung wohl von Anfang an unlösbar.',
    'leaderboard-in-dm':
      'Bestenlisten gibt es nur auf Servern: Nutze dort `/scorpion leaderboard`. `/scorpion stats` zeigt deine Bilanz überall.',
    'others-stats-in-dm': 'Die Statistik anderer siehst du nur auf einem Server, auf dem sie spielen.',
    'no-earlier-season': 'Diese frühere Saison gibt es auf diesem Server nicht.',
    'not-admin': 'Dafür brauchst du hier die Berechtigung „Server verwalten“.',
    'not-role-manager':
      'Um eine Rolle festzulegen, brauchst du die Berechtigung „Rollen verwalten“, denn ich würde sie für dich vergeben. Es wurde nichts geändert.',
    'same-role':
      'Die Ping-Rolle können sich alle holen, der Champion braucht also eine andere. Es wurde nichts geändert.',
    'season-changed':
      'Die Saison hat seit dieser Frage gewechselt, daher ist nichts passiert. Nutze `/scorpion-admin season` noch mal.',
    'no-such-win': 'Das ist kein gewerteter Sieg auf diesem Server, oder die Person hat ihre Daten gelöscht.',
    erased: 'Du hast inzwischen deine Daten gelöscht, daher habe ich die Anfrage verworfen.',
    'too-fast':
      'Das waren zu viele Anfragen in einer Minute, diese habe ich ausgelassen. Versuch es in einer Minute noch mal.',
    'solver-busy':
      'Ich habe gerade zu viel zu rechnen, es wurde nichts geändert. Versuch es gleich noch mal.',
    'not-saved':
      'Das ließ sich nicht speichern, weil die Datenbank des Bots ausgelastet oder voll ist. Es wurde nichts geändert. Versuch es noch mal, und wenn es so bleibt, sag der Person Bescheid, die den Bot betreibt.',
    damaged:
      'Die Datenbank des Bots ist beschädigt, daher ging das nicht, und manche Partien sind vielleicht weg. Sag bitte der Person Bescheid, die den Bot betreibt.',
  },
  startOwn: 'Eigene Partie starten',
  ignored: ({ options }) =>
    `${list(options)} habe ich nicht verwendet, denn das legt schon der Rest deines Befehls fest.`,
  unknownControl:
    'Dieser Button oder dieses Menü funktioniert nicht mehr. Mit `/scorpion resume` holst du eine offene Partie zurück, mit `/scorpion history` analysierst du eine beendete.',
};
