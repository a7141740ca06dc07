import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Tes paramètres**, valables partout',
  settings: {
    fourColour: 'Jeu quatre couleurs',
    highContrast: 'Contraste élevé',
    privateGames: 'Parties privées',
    textBoard: 'Plateau en texte',
    compact: 'Compact',
    autoPlay: 'Jeu auto',
  },
  explained: [
    '**Compact\u00a0:** les boutons seuls, sans menu.',
    '**Jeu auto\u00a0:** les coups sûrs se jouent seuls.',
  ],
  toggle: ({ label, on }) => `${label}\u00a0: ${on ? 'oui' : 'non'}`,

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
