import type { Words } from '../index.ts';
import { list, players } from './format.ts';

export const sharedBoard: Words['sharedBoard'] = {
  title: 'En equipo',
  invitation: 'Cualquiera puede jugar. Ordena cada palo, del rey al as.',
  by: ({ name, news }) => `**${name}:** ${news}`,
  ended: 'Puso fin a la partida.',
  won: ({ names, more }) => {
    const all = more > 0 ? [...names, `${players(more)} más`] : names;
    return all.length > 0 ? `🎉 ¡**Victoria** de ${list(all)}!` : '🎉 **¡Victoria!**';
  },
  askToEnd: '**¿Terminar esta partida para todo el mundo, o reiniciarla?**',
  alreadyOpen: 'Este canal ya tiene un tablero compartido. Termina esa partida para empezar otra.',

  buttons: {
    endOrRestart: 'Terminar o reiniciar',
    end: 'Terminar partida',
  },

  overtaken: 'Alguien se te adelantó, así que omití tu toque. Mira el tablero y toca otra vez.',
  stale: 'Ese tablero no estaba al día, así que omití tu toque. Ya está actualizado.',
  notPrivate:
    'Un tablero compartido es para todo el canal, así que no puede ser privado. Omite una de las dos opciones.',
  notChallenge: 'Los desafíos son individuales. Omite `together` para participar.',
  nobodyHere: 'Nadie más ve este MD. Juega en equipo en un servidor o en un MD grupal.',
  onlyAtHome: ({ channel }) => `En este servidor se juega en ${channel}. Juega en equipo allí.`,
};
