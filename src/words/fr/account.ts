import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading:
    '**Tes paramètres** valent sur tous les serveurs et en MP. Appuie sur l’un d’eux pour le changer.',
  settings: {
    fourColour: {
      label: 'Jeu quatre couleurs',
      effect: 'pique, cœur, carreau et trèfle ont chacun leur teinte.',
    },
    highContrast: { label: 'Contraste élevé', effect: 'des cartes sobres et claires sur tapis noir.' },
    privateGames: { label: 'Parties privées', effect: 'personne d’autre ne voit tes nouvelles parties.' },
    textBoard: { label: 'Plateau en texte', effect: 'des mots à la place de l’image.' },
    compact: { label: 'Compact', effect: 'juste les boutons, sans le menu.' },
    autoPlay: {
      label: 'Jeu auto',
      effect: 'les coups sûrs se jouent tout seuls, et Annuler les reprend avec le tien.',
    },
  },
  setting: ({ label, effect }) => `**${label}\u00a0:** ${effect}`,
  toggle: ({ label, on }) => `${label}\u00a0: ${on ? 'oui' : 'non'}`,
  sample: 'Exemple de plateau\u00a0:',

  askToForget:
    '**Effacer tout ce qui te concerne\u00a0?** Tes parties, victoires, séries, noms et paramètres disparaîtront de tous les serveurs. C’est irréversible.',
  whatStays:
    'Deux traces restent, sous un hachage de ton identifiant\u00a0: le fait d’avoir vu la donne du jour ou celle d’un défi, et toute exclusion d’un classement par un admin. Les messages déjà publiés restent sur Discord.',
  erase: 'Tout effacer',
  keep: 'Garder mes données',
  kept: 'Rien n’a été effacé.',
  erasures: {
    erased: 'C’est fait\u00a0: tes données sont effacées.',
    lingering:
      'Tes données sont supprimées, mais quelque chose chez l’hébergeur, une sauvegarde par exemple, est en train de lire la base. Une copie reste dans son journal jusqu’à la fin de cette lecture, puis je l’efface aussi.',
  },
};
