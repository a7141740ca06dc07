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
    '**Compacto:** solo botones, sin el menú.',
    '**Juego automático:** las jugadas seguras se hacen solas.',
  ],
  toggle: ({ label, on }) => `${label}: ${on ? 'sí' : 'no'}`,

  askToForget:
    '**¿Borrar todos tus datos?** Perderás tus partidas, victorias, rachas, nombres y ajustes en todos los servidores. No se puede deshacer.',
  whatStays:
    'Quedan dos marcas, bajo un hash de tu ID: que viste el reparto de hoy o el de un desafío, y si un admin te excluyó de algún ranking. Los mensajes ya publicados siguen en Discord.',
  erase: 'Borrar todo',
  keep: 'Conservar mis datos',
  kept: 'No se borró nada.',
  erasures: {
    erased: 'Listo: tus datos están borrados.',
    lingering:
      'Tus datos están borrados, pero algo en el equipo del bot, como una copia de seguridad, está leyendo la base de datos. Queda una copia en su archivo de registro hasta que termine; entonces la borraré también.',
  },
};
