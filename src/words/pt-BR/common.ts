import type { Words } from '../index.ts';
import { counted, date, moves, number, rewinds } from './format.ts';

export const common: Words['common'] = {
  start: 'Começar partida',
  playDaily: 'Jogar o diário de hoje',
  cancel: 'Cancelar',
  back: 'Voltar',
  previous: 'Anterior',
  next: 'Seguinte',
  review: 'Análise',
  share: 'Compartilhar',
  standings: 'Classificação',
  nothingChanged: 'Nada mudou.',
  noGames: 'Nenhuma partida terminada ainda.',
  unnamed: 'Pessoa sem nome',
  page: ({ page, pages }) => `Página ${number(page)} de ${number(pages)}`,
  moves: ({ count }) => moves(count),
  rewinds: ({ count }) => rewinds(count),
  stars: ({ count }) => counted(count, { one: 'estrela', other: 'estrelas' }),
  keptInHome: ({ channel }) => `Só você vê isto, pois neste servidor se joga em ${channel}.`,

  titles: {
    deal: ({ deal }) => `Jogo #${deal}`,
    daily: ({ day }) => `Diário ${date(day)}`,
    ranked: 'Jogo ranqueado',
    tournament: 'Torneio',
    duel: 'Duelo',
  },
  grades: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', any: 'Aleatório' },
};
