import type { Words } from '../index.ts';
import { list, moves, players } from './format.ts';

export const together: Words['together'] = {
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
    rescue: 'Voltar até onde dá para vencer',
  },

  notInCharge: ({ when }) =>
    `Só quem começou esta mesa ou a administração pode encerrar ou reiniciar. Se ninguém jogar, qualquer pessoa poderá ${when}.`,
  tooFarBack: ({ count }) =>
    `Cada pessoa pode desfazer até ${moves(count)} das outras. Para voltar mais, outra pessoa precisa tocar.`,
  ownGame:
    'Você tem uma partida sua em andamento neste jogo. Termine-a primeiro, pois esta mesa entregaria as cartas.',
  beingPlayed:
    'Alguém aqui ainda está disputando este jogo num desafio, e uma mesa em grupo entregaria as cartas.',
  noWayBack: 'O solucionador não achou posição anterior em que dê para vencer.',
  notPrivate: 'A mesa em grupo é para todo mundo aqui, então não pode ser privada. Tire uma das duas opções.',
  notChallenge: 'Desafios são individuais. Tire a opção `together` para participar.',
  nobodyHere: 'Ninguém mais vê esta DM. Jogue em grupo num servidor ou numa DM em grupo.',
  onlyAtHome: ({ channel }) => `Neste servidor se joga em ${channel}. Jogue em grupo lá.`,
};
