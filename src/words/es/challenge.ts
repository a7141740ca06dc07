import type { Words } from '../index.ts';
import { counted } from './format.ts';
import { deed } from './results.ts';

const challenger = (name?: string): string => (name === undefined ? 'Alguien' : `**${name}**`);

export const challenge: Words['challenge'] = {
  toFriend: ({ name, mention }) => `⚔️ ¡${challenger(name)} desafía a ${mention ?? 'otra persona'}!`,
  toAll: ({ name }) => `⚔️ ¡${challenger(name)} desafía a quien se atreva!`,
  unwinnable: 'Este reparto no tiene solución: enlaza todas las cartas que puedas y abandona.',
  undecided:
    'Puede que este reparto no tenga solución. Si te atascas, abandona y contarán tus cartas enlazadas.',
  chosen: 'Quien desafía eligió el reparto, así que quizá lo conozca.',
  closes: ({ when }) => `Abierto hasta el ${when}.`,
  hasClosed: 'Este torneo ya cerró.',
  toBeat: ({ result }) => `Marca que batir: ${result}`,
  playAnywhere: ({ code }) => `Juégalo en cualquier servidor o MD: \`/scorpion play deal:${code}\``,
  rules:
    'Van delante las victorias con más estrellas; luego, menos retrocesos y menos tiempo. Si abandonas, cuentan las cartas enlazadas.',
  guests: 'Para excluir a alguien de fuera, usa su ID en `/scorpion-admin remove`:',

  askToPost: ({ deal }) =>
    `El reparto #${deal} no tiene solución, así que no publiqué el desafío. Si lo publicas igualmente, gana quien enlace más cartas.`,
  below: 'El desafío está abajo.',
  postInHome: ({ channel }) =>
    `En este servidor se juega en ${channel}, así que aquí nadie vería el desafío. Publícalo allí.`,
  postedAlready: 'Ese desafío ya está publicado.',
  postedIn: ({ channel }) => `Ese desafío ya está publicado en ${channel}.`,
  sendCode:
    'Copia ese mensaje y envíaselo a alguien, para que juegue con su código. Cuando termine, te lo diré la próxima vez que uses un comando.',

  unknownCode:
    'No conozco ningún desafío con ese código. Revisa si está bien escrito o pega el mensaje entero.',
  shownIn: {
    here: ({ name }) =>
      `Si juegas, tu avatar y el nombre **${name}** se verán aquí, en el mensaje del desafío, y los verá quien lo juegue.`,
    server: ({ name }) =>
      `Si juegas, tu avatar y el nombre **${name}** se verán en el servidor donde se publicó, y los verá quien lo juegue.`,
    dm: ({ name }) =>
      `Si juegas, tu avatar y el nombre **${name}** se verán en el MD donde se publicó, y los verá quien lo juegue.`,
  },
  handicaps: {
    repeat:
      'Ya conoces este reparto, así que tu victoria quedaría detrás de las logradas al primer intento y sin pistas.',
    erased:
      'Jugaste este reparto antes de borrar tus datos, así que esta partida no entraría en la clasificación.',
    removed:
      'Un admin de ese servidor te excluyó de la clasificación, así que esta partida no entraría en ella.',
    voided:
      'Un admin de ese servidor anuló tu victoria en este reparto, así que esta partida no entraría en la clasificación.',
  },

  finished: ({ name, result }) => `🏁 **${name}** ${deed(result)}.`,
  rank: ({ rank, of }) => `Puesto ${rank} de ${of}.`,
  beat: ({ one, other }) => `🏆 ¡**${one}** venció a **${other}**!`,
  tied: ({ one, other }) => `🤝 **${one}** y **${other}** empataron.`,
  timedOut: ({ name }) =>
    name === undefined
      ? '⏰ Se acabó el tiempo y nadie terminó el duelo.'
      : `⏰ Se acabó el tiempo y solo **${name}** terminó el duelo.`,
  yourRank: ({ rank, of }) => `Quedaste en el puesto ${rank} de ${of}.`,
  resultGone: 'Este resultado ya no cuenta.',
  askWho: '¿A quién quieres desafiar con este reparto?',
  pickFriend: 'Elige a alguien',
  yoursToPlay: 'Tu desafío está publicado. Juega el reparto cuando quieras.',
  yourTurn: ({ mention }) => `Te toca, ${mention}.`,
  news: ({ title }) => `📬 Hay novedades de un desafío (${title}):`,
  rematchOffered: ({ name }) => `📬 ¡${challenger(name)} quiere la revancha!`,
  podium: ({ name }) =>
    name === undefined ? '🏁 Terminó un torneo.' : `🏁 Terminó el torneo de **${name}**.`,
  nobodyFinished: 'Nadie lo terminó.',
  played: ({ count }) =>
    `${counted(count, { one: 'participante', other: 'participantes' })}. Ya se pueden ver los análisis.`,

  buttons: {
    accept: 'Aceptar',
    play: 'Jugar',
    everyone: 'A todos',
    rematch: 'Revancha',
    postAnyway: 'Publicar igualmente',
    playAnyway: 'Jugar igualmente',
  },
};
