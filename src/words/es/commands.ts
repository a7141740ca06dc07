import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Solitario Escorpión',
  today: 'Las partidas de hoy, tus estrellas y tu puesto de esta semana',
  play: {
    about: 'Empieza una partida de Escorpión',
    deal: 'Un número de reparto o el código de un desafío',
    difficulty: 'La dificultad del reparto; recordaré tu elección',
    anyDifficulty: 'Al azar (puede no tener solución)',
    private: 'Solo tú ves el tablero',
    together: 'Un solo tablero en el que puede jugar todo el canal',
  },
  resume: 'Recupera una partida que no terminaste',
  puzzle: {
    about: 'Resuelve un final corto en pocos toques',
    level: 'De 1 a 7; si lo omites, se adapta a tu Elo',
    daily: 'Juega los cinco puzles de hoy, iguales para todo el mundo',
    number: 'El número de un puzle, para jugar el mismo que otras personas',
  },
  daily: {
    about: 'Juega el reparto de hoy, igual para todo el mundo, o mira su clasificación',
    standings: 'Mira la clasificación de hoy y de días anteriores, sin jugar',
  },
  challenge: {
    about: 'Desafía a alguien, o a todo el canal, con el mismo reparto',
    friend: 'A quién desafías; si lo omites, a todo el canal',
    deal: 'Un número de reparto, si quieres elegirlo tú',
    difficulty: 'La dificultad del reparto; si la omites, media o más',
    closes: 'Pon un plazo; si no nombras a nadie, será un torneo con podio',
    terms: { hour: 'En una hora', day: 'En un día', 'three-days': 'En tres días', week: 'En una semana' },
  },
  leaderboard: {
    about: 'Mira el ranking de este servidor',
    by: 'Con qué criterio ordenar el ranking',
    period: 'Qué periodo contar',
  },
  stats: {
    about: 'Muestra estrellas, victorias, rachas, mejores tiempos y trampas evitadas',
    player: 'De quién ver las estadísticas en este servidor; si lo omites, las tuyas',
  },
  history: 'Analiza o repite tus partidas, y juega los repartos diarios que te perdiste',
  settings: 'Cambia el aspecto del tablero, el idioma, el juego automático y quién ve tus partidas',
  help: 'Lee las reglas, los controles y algunos consejos',
  forget: 'Borra de este bot tus partidas, victorias y ajustes',

  admin: 'Gestiona Escorpión en este servidor',
  setup: {
    about: 'Configura el mensaje del día y los roles, o mira cómo están',
    channel: 'El canal del juego, que recibe un mensaje al día',
    hour: 'A qué hora publicar, de 0 a 23 en la zona horaria del bot; 0 son las 00:30',
    ping: 'Un rol sin permisos al que unirse para recibir el aviso del mensaje del día',
    champion: 'Un rol sin permisos para quien sumó más puntos la semana pasada',
    quiet: 'Fuera del canal del juego, las respuestas son privadas',
    language: 'El idioma del mensaje del día, los desafíos y los tableros compartidos',
  },
  season: {
    about: 'Termina la temporada y empieza otra, tras pedir confirmación',
    undo: 'Deshace la temporada actual en vez de empezar otra',
  },
  remove: 'Excluye a alguien de los rankings y clasificaciones de este servidor',
  restore: 'Devuelve a los rankings y clasificaciones a una persona excluida',
  wins: 'Muestra las victorias puntuables de alguien aquí, para anular o restaurar una',
  player: 'La persona',
};
