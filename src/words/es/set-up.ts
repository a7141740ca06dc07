import type { Words } from '../index.ts';
import { games, list, players } from './format.ts';

const PERMISSIONS = { view: '**Ver canal**', send: '**Enviar mensajes**' };
const ROLES = { ping: 'rol de avisos', champion: 'rol de campeón' };

const toSend = (inThread: boolean): string => (inThread ? '**Enviar mensajes en hilos**' : PERMISSIONS.send);

export const setUp: Words['setUp'] = {
  headlines: {
    begin: 'Elige un canal para empezar',
    report: 'Escorpión en este servidor',
    saved: 'Guardado.',
    retrying: 'Reintentando. Si falla, te lo diré en tu próximo comando.',
  },
  parts: {
    channel: ({ value }) => `**Canal del juego:** ${value}`,
    ping: ({ value }) => `**Rol de avisos:** ${value}`,
    champion: ({ value }) => `**Rol de campeón:** ${value}`,
    quiet: ({ value }) => `**Modo discreto:** ${value}`,
    language: ({ value }) => `**Idioma:** ${value}`,
  },
  on: 'activado',
  off: 'desactivado',
  does: {
    channel: ({ when }) => `Recibe un mensaje al día a las ${when}, tu hora.`,
    ping: 'Quien se une recibe el aviso de ese mensaje.',
    champion: 'Para quien ganó la última semana por puntos.',
    quiet: 'Respondo en privado en los demás canales.',
    language: 'Para mensajes, desafíos y tableros compartidos.',
  },
  needsChannel: 'Elige uno para usar hora, avisos o modo discreto.',
  activity: (activity) => `Últimas dos semanas: ${players(activity.players)}, ${games(activity.games)}.`,
  choose: {
    channel: 'Elige el canal del juego',
    hour: 'Elige la hora del mensaje',
    ping: 'Elige un rol de avisos',
    champion: 'Elige un rol de campeón',
    language: 'Idioma',
  },
  postAt: ({ time, timeZone }) => `Publicar a las ${time} (${timeZone})`,
  turnQuiet: { on: 'Activar modo discreto', off: 'Quitar modo discreto' },
  retry: 'Reintentar',
  aboutLanguage:
    'El mensaje del día, los desafíos, los resultados que se comparten y los tableros compartidos usan este idioma. Cada persona sigue jugando sus partidas en el suyo.',
  serversLanguage: 'El del servidor',

  notAMember:
    'No soy miembro de este servidor, así que no puedo publicar ni dar roles aquí. Añádeme con mi enlace de invitación, que tiene quien aloja el bot, y repite el comando.',
  cannotPost: ({ channel, missing }) =>
    `No puedo publicar en ${channel}. Dame ${list(missing.map((each) => PERMISSIONS[each]))} allí.`,
  noFiles: ({ channel }) =>
    `El mensaje del día irá sin imagen hasta que me des **Adjuntar archivos** en ${channel}.`,
  noHistory: ({ channel }) =>
    `Dame **Leer el historial de mensajes** en ${channel}, o tras una caída podría publicar dos veces.`,
  roleUnchecked: ({ part }) =>
    `Discord no me dio los datos del ${ROLES[part]}. Inténtalo de nuevo en un momento.`,
  roleFaults: {
    gone: ({ part, role }) => `El ${ROLES[part]} ${role} ya no existe. Elige otro.`,
    everyone: ({ part, role }) =>
      `El ${ROLES[part]} ${role} ya lo tiene todo el mundo. Crea uno sin permisos para esto.`,
    managed: ({ part, role }) =>
      `El ${ROLES[part]} ${role} es de un bot o una integración, así que no se le puede dar a nadie. Crea uno sin permisos para esto.`,
    powers: ({ part, role }) =>
      `El ${ROLES[part]} ${role} tiene permisos, y yo los estaría regalando. Quítaselos o crea uno sin permisos para esto.`,
    'too-high': ({ part, role }) =>
      `El ${ROLES[part]} ${role} no está por debajo del mío. Arrastra el mío por encima en Ajustes del servidor, Roles.`,
    'cannot-manage': ({ part, role }) =>
      `No puedo dar el ${ROLES[part]} ${role} porque me falta **Gestionar roles**. Activa ese permiso en mi rol.`,
    unmentionable: ({ part, role }) =>
      `El ${ROLES[part]} ${role} no avisa a nadie. Activa «Permitir que cualquiera @mencione este rol» en sus ajustes.`,
  },

  forAdmins: '**Para los admins de este servidor:**',
  postTroubles: {
    'no-channel':
      'Se eliminó el canal del juego, así que dejé de publicar el mensaje del día. Elige otro en `/scorpion-admin setup`.',
    'no-access': `No veo el canal del juego, así que dejé de publicar el mensaje del día. Dame **Ver canal** allí y toca **Reintentar** en \`/scorpion-admin setup\`.`,
    'no-permission': `No puedo escribir en el canal del juego, así que dejé de publicar el mensaje del día. Dame **Enviar mensajes** allí y toca **Reintentar** en \`/scorpion-admin setup\`.`,
    'no-message':
      'Se eliminó un mensaje del día, así que dejé de actualizar sus resultados. El próximo saldrá como siempre.',
    refused:
      'Discord rechazó un mensaje del día, quizá por AutoMod. Intentaré publicar el próximo como siempre.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }) =>
      `No pude actualizar un desafío en ${channel}. Dame **Ver canal** y ${toSend(inThread)} allí, y toca **Reintentar** en \`/scorpion-admin setup\`.`,
    podium: ({ channel, inThread }) =>
      `No pude publicar el resultado de un desafío en ${channel}, así que saldrá con el próximo comando allí. Dame **Ver canal** y ${toSend(inThread)}, y toca **Reintentar** en \`/scorpion-admin setup\`.`,
    refused: ({ channel }) =>
      `Discord rechazó los resultados de un desafío en ${channel}, quizá por AutoMod. Siguen en su botón **Clasificación**.`,
    archived: ({ channel }) =>
      `El hilo ${channel} está archivado o bloqueado, así que un desafío quedó desactualizado. Lo actualizaré cuando se reabra.`,
    gone: 'Se eliminó el canal de un desafío, así que su resultado no se publicó.',
  },
  challenge: {
    hidden:
      'No veo este canal, así que ese mensaje no se actualizará. Los resultados están en su botón **Clasificación**.',
    hiddenTournament:
      'No veo este canal, así que ese mensaje no se actualizará. Tras el cierre, el resultado saldrá con el próximo comando o toque aquí.',
    noPodium: ({ inThread }) =>
      `No puedo escribir en este canal, así que tras el cierre el resultado esperará al próximo comando o toque aquí. Un admin puede darme ${toSend(inThread)}.`,
  },
  roleTroubles: {
    'no-role': ({ part }) =>
      `Se eliminó el ${ROLES[part]}, así que esa función está desactivada. Elige otro en \`/scorpion-admin setup\`.`,
    'unsafe-role': ({ part }) =>
      `El ${ROLES[part]} ahora tiene permisos, así que dejé de darlo. Elige uno sin permisos en \`/scorpion-admin setup\`.`,
    'no-member': () =>
      'Quien ganó la semana pasada dejó el servidor, así que nadie recibió el rol. Se vuelve a asignar el lunes.',
    'two-factor': ({ part }) =>
      `No pude dar el ${ROLES[part]}: este servidor exige la autenticación en dos pasos, y debe activarla la cuenta propietaria del bot.`,
    refused: ({ part }) =>
      `No pude dar o quitar el ${ROLES[part]}. Dame **Gestionar roles**, arrastra mi rol por encima de ese y toca **Reintentar** en \`/scorpion-admin setup\`.`,
  },
};
