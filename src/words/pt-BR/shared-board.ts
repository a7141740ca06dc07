import type { Words } from '../index.ts';
import { list, players } from './format.ts';

export const sharedBoard: Words['sharedBoard'] = {
  title: 'Em grupo',
  invitation: 'Todo mundo aqui pode jogar. Montem cada naipe do Rei ao Ás.',
  by: ({ name, news }) => `**${name}:** ${news}`,
  ended: 'Encerrou a partida.',
  won: ({ names, more }) => {
    const all = more > 0 ? [...names, `${names.length > 0 ? 'mais ' : ''}${players(more)}`] : names;
    return all.length > 0 ? `🎉 **Vitória** de ${list(all)}!` : '🎉 **Vitória!**';
  },
  askToEnd: '**Encerrar esta partida para todo mundo ou reiniciar?**',
  alreadyOpen: 'Este canal já tem uma mesa em grupo. Encerre essa para começar outra.',

  buttons: {
    endOrRestart: 'Encerrar ou reiniciar',
    end: 'Encerrar partida',
  },

  overtaken: 'Alguém foi mais rápido, então seu toque não valeu. Olhe a mesa e toque de novo.',
  stale: 'A mesa já tinha mudado, então seu toque não valeu. Agora ela está em dia.',
  notPrivate: 'A mesa em grupo é para todo mundo aqui, então não pode ser privada. Tire uma das duas opções.',
  notChallenge: 'Desafios são individuais. Tire a opção `together` para participar.',
  nobodyHere: 'Ninguém mais vê esta DM. Jogue em grupo num servidor ou numa DM em grupo.',
  onlyAtHome: ({ channel }) => `Neste servidor se joga em ${channel}. Jogue em grupo lá.`,
};
