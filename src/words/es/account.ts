import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Tus ajustes** valen en todas partes',
  settings: {
    fourColour: 'Cuatro colores',
    highContrast: 'Alto contraste',
    privateGames: 'Partidas privadas',
    textBoard: 'Tablero en texto',
    compact: 'Compacto',
    autoPlay: 'Juego automático',
  },
  explained: [
    '**Compacto** oculta el menú de jugadas.',
    '**Juego automático** hace las jugadas seguras por ti.',
  ],
  toggle: ({ label, on }) => `${label}: ${on ? 'sí' : 'no'}`,

  askToForget:
    '**¿Borrar todos tus datos?** Perderás tus partidas, victorias, rachas, nombres y ajustes en todos los servidores. No se puede deshacer.',
  whatStays:
    'Guardo dos notas, con tu ID codificado: si viste el reparto de hoy o el de un desafío, y si un admin te excluyó de algún ranking. Los mensajes ya publicados siguen en Discord.',
  erase: 'Borrar todo',
  keep: 'Conservar mis datos',
  kept: 'No se borró nada.',
  erasures: {
    erased: 'Listo: tus datos están borrados.',
    lingering:
      'Tus datos están borrados, pero queda una copia en el registro de la base de datos mientras otro programa, como el de copias de seguridad, la lee. La borraré en cuanto termine.',
  },
};
