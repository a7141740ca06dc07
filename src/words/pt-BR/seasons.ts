import type { Words } from '../index.ts';
import { list, players, plural } from './format.ts';

const UNDO = 'Dá para desfazer a qualquer momento com `/scorpion-admin season undo:True`.';

const wipes = (leaders: string, count: number): string =>
  `${leaders} ${plural(count, { one: 'lidera esta semana e perderia', other: 'lideram esta semana e perderiam' })} a liderança. O pódio da semana e o cargo de campeão, se houver, vão pelos pontos ganhos daqui em diante.`;

export const seasons: Words['seasons'] = {
  askToStart: ({ season }) => `**Encerrar a temporada ${season} e começar outra?**`,
  resets: 'Todos os rankings daqui recomeçam do zero, inclusive os desta semana e deste mês.',
  wipesWeek: ({ names }) => wipes(list(names), names.length),
  wipesWeekOfMany: ({ count }) => wipes(players(count), count),
  namesChampion: 'Eu anuncio para todo mundo quem levou o título, por pontos.',
  noChampion: 'Eu anuncio o fim para todo mundo. Ninguém tem pontos, então ninguém leva o título.',
  keeps:
    'Os rankings dela continuam visíveis. Partidas, estatísticas, sequências e a classificação de cada dia são mantidas.',
  canUndo: UNDO,
  start: 'Começar nova temporada',
  began: ({ season, when }) => `A temporada ${season} começou em ${when}. ${UNDO}`,

  over: ({ season }) => `🏆 A temporada ${season} acabou.`,
  champions: ({ season, names }) => `🏆 A temporada ${season} acabou, e o título é de ${list(names)}!`,
  manyChampions: ({ season, count }) =>
    `🏆 A temporada ${season} acabou, e ${players(count)} dividem o título!`,
  takenBack: 'Uma temporada foi encerrada aqui, mas isso foi desfeito.',
  startsNow: ({ season }) => `A temporada ${season} começa agora.`,

  askToUndo: ({ season, when }) =>
    `**Desfazer a temporada ${season}, que começou em ${when}?** A temporada ${season - 1} continua, com as vitórias das duas.`,
  undo: 'Desfazer a temporada',
  undone: 'Temporada desfeita. A anterior continua, com as vitórias das duas.',
};
