import type { Words } from '../index.ts';
import { list, moves } from './format.ts';

export const refusals: Words['refusals'] = {
  because: {
    'not-your-game': 'Esa partida es de otra persona, y sus botones también. ¿Quieres una para ti?',
    'not-your-review': 'Solo quien jugó esta partida puede analizarla.',
    'not-your-share': 'Solo quien jugó esta partida puede compartir el resultado.',
    'no-such-game': 'Esa partida ya no está guardada. Quizá quien la jugó borró sus datos.',
    'illegal-move': 'Eso no es posible en esta posición, así que no cambió nada.',
    'game-still-open': 'Para eso, antes hay que ganar o abandonar la partida.',
    'nobody-finished':
      'Aquí nadie terminó ese reparto diario, así que no hay partida que analizar. Con `/scorpion history` puedes jugar los que te perdiste.',
    'daily-sealed': ({ when }) =>
      `El número de este diario y las partidas de los demás son secretos hasta que cierre, a las ${when}.`,
    'tournament-sealed': ({ when }) =>
      `Este reparto está en un desafío hasta el ${when}. Después podrás analizarlo, repetirlo o usarlo en otro desafío.`,
    'dealt-still-open':
      'Termina antes esta partida, porque un desafío mostraría su número secreto. O usa `/scorpion challenge` para publicar uno ahora con un reparto nuevo.',
    'deal-still-open':
      'Tienes una partida abierta con este reparto, y el análisis te lo revelaría. Termínala primero: recupérala con `/scorpion resume`.',
    'shuffle-still-open':
      'Termina antes tu partida con este reparto, porque eso te diría si tiene solución. O usa `/scorpion challenge` para publicar ahora un desafío con un reparto nuevo.',
    'no-such-challenge': 'Ese desafío ya no está guardado. Publica otro con `/scorpion challenge`.',
    'not-your-challenge':
      'Ese desafío es entre otras dos personas. Publica el tuyo con `/scorpion challenge`.',
    'challenge-self':
      'No puedes desafiarte a ti. Elige a otra persona u omite `friend` para desafiar a todo el canal.',
    'challenge-bot':
      'Los bots no juegan. Elige a una persona u omite `friend` para desafiar a todo el canal.',
    'challenge-closed': 'Ese desafío ya cerró.',
    'no-rematch':
      'Para la revancha hacen falta las dos personas de ese desafío. Publica otro con `/scorpion challenge`.',
    'not-in-charge': ({ when }) =>
      `Solo un admin o quien empezó este tablero puede terminarlo o reiniciarlo. Si nadie juega hasta las ${when}, podrá cualquiera.`,
    'too-far-back': ({ count }) =>
      `Puedes deshacer jugadas de otras personas, pero solo hasta ${moves(count)} antes de lo más lejos que llegó el tablero. Un admin o quien lo empezó puede ir más atrás.`,
    'give-way': 'Otra persona intenta jugar, así que omití tu toque. Dale unos segundos.',
    barred: 'Un admin te excluyó en este servidor, así que no puedes jugar en sus tableros compartidos.',
    'own-game':
      'Tienes tu propia partida abierta con este reparto. Termínala primero, porque este tablero te lo revelaría.',
    'being-played':
      'Alguien de aquí sigue jugando este reparto en un desafío, y un tablero compartido se lo revelaría.',
    'no-way-back': 'Por las cartas vistas, es probable que este reparto nunca tuviera solución.',
    'leaderboard-in-dm':
      'Los rankings son de cada servidor: usa `/scorpion leaderboard` en uno. `/scorpion stats` muestra tus estadísticas en cualquier parte.',
    'others-stats-in-dm': 'Las estadísticas de otra persona solo se ven en un servidor donde juegue.',
    'no-earlier-season': 'Este servidor no tiene esa temporada anterior.',
    'not-admin': 'Para eso necesitas el permiso Gestionar servidor aquí.',
    'not-role-manager':
      'Para elegir un rol necesitas el permiso Gestionar roles, porque yo lo daría en tu nombre. No cambió nada.',
    'same-role':
      'Cualquiera puede unirse al rol de avisos, así que el de campeón debe ser otro. No cambió nada.',
    'season-changed':
      'La temporada cambió después de esa pregunta, así que no hice nada. Usa `/scorpion-admin season` otra vez.',
    'no-such-win': 'Esa no es una victoria puntuable de este servidor, o quien la logró borró sus datos.',
    erased: 'Borraste tus datos mientras eso estaba en espera, así que lo descarté.',
    'too-fast':
      'Son demasiadas solicitudes en un minuto, así que omití esta. Inténtalo de nuevo en un minuto.',
    'solver-busy':
      'Ahora tengo demasiado que calcular, así que no cambió nada. Inténtalo de nuevo en un momento.',
    'not-saved':
      'No se pudo guardar: la base de datos del bot está ocupada o llena. No cambió nada. Inténtalo de nuevo y, si sigue pasando, avisa a quien aloja el bot.',
    damaged:
      'La base de datos del bot está dañada: no se pudo hacer eso y quizá se hayan perdido partidas. Por favor, avisa a quien aloja el bot.',
  },
  startOwn: 'Empezar mi partida',
  ignored: ({ options }) => `No usé ${list(options)}, porque eso ya lo decide el resto de tu comando.`,
  unknownControl:
    'Ese botón o menú ya no funciona. Usa `/scorpion resume` para recuperar una partida abierta, o `/scorpion history` para analizar una terminada.',
};
