import type { Words } from '../index.ts';
import { list, players, plural } from './format.ts';

const UNDO = '`/scorpion-admin season undo:True` permet de revenir dessus à tout moment.';
const FROM_NOW =
  'Le podium de la semaine et l’éventuel rôle de champion se joueront sur les points gagnés à partir de maintenant.';

export const seasons: Words['seasons'] = {
  askToStart: ({ season }) => `**Clore la saison ${season} et en lancer une nouvelle\u00a0?**`,
  resets: 'Tous les classements du serveur repartent de zéro, y compris ceux de la semaine et du mois.',
  wipesWeek: ({ names }) =>
    `${list(names)} ${plural(names.length, { one: 'mène cette semaine et perdrait', other: 'mènent cette semaine et perdraient' })} cette avance. ${FROM_NOW}`,
  wipesWeekOfMany: ({ count }) =>
    `${players(count)} mènent cette semaine et perdraient cette avance. ${FROM_NOW}`,
  namesChampion: 'J’annonce publiquement qui remporte la saison, aux points.',
  noChampion: 'Je l’annonce à tout le monde. Personne n’a de points, donc personne ne remporte la saison.',
  keeps:
    'Les classements de la saison close restent consultables. Les parties, les stats, les séries et les résultats de chaque jour sont conservés.',
  canUndo: UNDO,
  start: 'Lancer une nouvelle saison',
  began: ({ season, when }) => `La saison ${season} a commencé le ${when}. ${UNDO}`,

  over: ({ season }) => `🏆 La saison ${season} est terminée.`,
  champions: ({ season, names }) =>
    `🏆 La saison ${season} est terminée, et ${list(names)} ${plural(names.length, { one: 'remporte', other: 'remportent' })} le titre\u00a0!`,
  manyChampions: ({ season, count }) =>
    `🏆 La saison ${season} est terminée, et ${players(count)} se partagent le titre\u00a0!`,
  takenBack: 'Une saison avait été close ici, mais sa clôture a été annulée.',
  startsNow: ({ season }) => `La saison ${season} commence maintenant.`,

  askToUndo: ({ season, when }) =>
    `**Annuler la saison ${season}, commencée le ${when}\u00a0?** La saison ${season - 1} reprend, avec les victoires des deux.`,
  undo: 'Annuler la saison',
  undone: 'Cette saison est annulée. La précédente reprend, avec les victoires des deux.',
};
