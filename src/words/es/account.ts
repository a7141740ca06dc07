import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Tus ajustes** valen en todos los servidores y MD. Toca uno para cambiarlo.',
  settings: {
    fourColour: { label: 'Cuatro colores', effect: 'cada palo tiene su color.' },
    highContrast: { label: 'Alto contraste', effect: 'cartas lisas y claras sobre mesa negra.' },
    privateGames: { label: 'Partidas privadas', effect: 'solo tú ves tus partidas nuevas.' },
    textBoard: { label: 'Tablero en texto', effect: 'palabras en vez de imagen.' },
    compact: { label: 'Compacto', effect: 'solo botones, sin el menú.' },
    autoPlay: {
      label: 'Juego automático',
      effect: 'las jugadas seguras se hacen solas, y Deshacer las quita junto con la tuya.',
    },
  },
  setting: ({ label, effect }) => `**${label}:** ${effect}`,
  toggle: ({ label, on }) => `${label}: ${on ? 'sí' : 'no'}`,
  sample: 'Un tablero de ejemplo:',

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
