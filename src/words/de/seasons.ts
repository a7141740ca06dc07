import type { Words } from '../index.ts';
import { list, players, plural } from './format.ts';

const UNDO = '`/scorpion-admin season undo:True` nimmt das jederzeit zurück.';
const FROM_NOW = 'Für das Wochenpodest und eine etwaige Champion-Rolle zählen nur die Punkte ab jetzt.';

export const seasons: Words['seasons'] = {
  askToStart: ({ season }) => `**Saison ${season} beenden und eine neue starten?**`,
  resets: 'Alle Bestenlisten hier beginnen wieder bei null, auch die dieser Woche und dieses Monats.',
  wipesWeek: ({ names }) =>
    `${list(names)} ${plural(names.length, { one: 'führt diese Woche und würde', other: 'führen diese Woche und würden' })} die Führung verlieren. ${FROM_NOW}`,
  wipesWeekOfMany: ({ count }) =>
    `${players(count)} führen diese Woche und würden die Führung verlieren. ${FROM_NOW}`,
  namesChampion: 'Ich verkünde öffentlich, wer nach Punkten Champion der Saison ist.',
  noChampion: 'Ich gebe das öffentlich bekannt. Niemand hat Punkte, also wird kein Titel vergeben.',
  keeps:
    'Die Bestenlisten der Saison bleiben einsehbar. Partien, Statistiken, Serien und Tagestabellen bleiben erhalten.',
  canUndo: UNDO,
  start: 'Neue Saison starten',
  began: ({ season, when }) => `Saison ${season} hat am ${when} begonnen. ${UNDO}`,

  over: ({ season }) => `🏆 Saison ${season} ist vorbei.`,
  champions: ({ season, names }) =>
    `🏆 Saison ${season} ist vorbei, und ${list(names)} ${plural(names.length, { one: 'ist Champion', other: 'sind Champions' })}!`,
  manyChampions: ({ season, count }) =>
    `🏆 Saison ${season} ist vorbei, und ${players(count)} sind Champions!`,
  takenBack: 'Hier wurde eine Saison beendet, doch das wurde zurückgenommen.',
  startsNow: ({ season }) => `Saison ${season} beginnt jetzt.`,

  askToUndo: ({ season, when }) =>
    `**Saison ${season} zurücknehmen, die am ${when} begann?** Saison ${season - 1} läuft dann weiter, mit den Siegen aus beiden.`,
  undo: 'Saison zurücknehmen',
  undone: 'Die Saison ist zurückgenommen. Die vorige läuft weiter, mit den Siegen aus beiden.',
};
