import type { Words } from '../index.ts';
import { counted, list } from './format.ts';

export const sharedBoard: Words['sharedBoard'] = {
  title: 'Ensemble',
  invitation: 'Tout le monde peut jouer. Range chaque couleur du Roi à l’As.',
  by: ({ name, news }) => `**${name}\u00a0:** ${news}`,
  ended: 'A mis fin à la partie.',
  won: ({ names, more }) => {
    const all = more > 0 ? [...names, counted(more, { one: 'autre', other: 'autres' })] : names;
    return all.length > 0 ? `🎉 **Partie gagnée** par ${list(all)}\u00a0!` : '🎉 **Gagné\u00a0!**';
  },
  askToEnd: '**Arrêter cette partie pour tout le monde, ou la recommencer\u00a0?**',
  alreadyOpen: 'Ce salon a déjà un plateau commun. Arrête sa partie pour en lancer une autre.',

  buttons: {
    endOrRestart: 'Arrêter ou recommencer',
    end: 'Arrêter la partie',
  },

  overtaken: 'Quelqu’un a été plus rapide, donc ton coup n’a pas été joué. Regarde le plateau et réessaie.',
  stale: 'Ce plateau avait changé, donc ton coup n’a pas été joué. Il est à jour maintenant.',
  notPrivate:
    'Un plateau commun est pour tout le monde ici\u00a0: il ne peut pas être privé. Retire l’une des deux options.',
  notChallenge: 'Un défi se joue en solo. Omets `together` pour y participer.',
  nobodyHere: 'Personne d’autre ne voit ce MP. Joue à plusieurs sur un serveur ou dans un groupe privé.',
  onlyAtHome: ({ channel }) => `Sur ce serveur, on joue dans ${channel}. Lance la partie à plusieurs là-bas.`,
};
