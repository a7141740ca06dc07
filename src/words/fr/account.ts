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
  explained: ['**Compact** masque le menu des coups.', '**Jeu auto** joue les coups sûrs pour toi.'],
  toggle: ({ label, on }) => `${label}\u00a0: ${on ? 'oui' : 'non'}`,

  askToForget:
    '**Effacer tout ce qui te concerne\u00a0?** Tes parties, victoires, séries, noms et paramètres disparaîtront de tous les serveurs. C’est irréversible.',
  whatStays:
    'Je garde deux notes, sous une forme brouillée de ton identifiant\u00a0: si tu as vu la donne du jour ou celle d’un défi, et si un admin a retiré ton nom d’un classement. Les messages déjà publiés restent sur Discord.',
  erase: 'Tout effacer',
  keep: 'Garder mes données',
  kept: 'Rien n’a été effacé.',
  erasures: {
    erased: 'C’est fait\u00a0: tes données sont effacées.',
    lingering:
      'Tes données sont effacées, mais une copie reste dans le journal de la base tant qu’un autre programme, une sauvegarde par exemple, la lit. Je l’effacerai dès qu’il aura fini.',
  },
};
