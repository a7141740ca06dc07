import type { Words } from '../index.ts';
import { points } from './format.ts';

export const today: Words['today'] = {
  title: 'Hoje',
  names: { daily: 'Diário', puzzles: 'Quebra-cabeças', easy: 'Fácil', medium: 'Médio', hard: 'Difícil' },
  next: {
    daily: 'Jogo diário',
    puzzles: 'Quebra-cabeças',
    easy: 'Agora o Fácil',
    medium: 'Agora o Médio',
    hard: 'Agora o Difícil',
  },
  states: { open: 'A jogar', 'under-way': 'Em andamento', won: 'Vencida', 'given-up': 'Desistiu' },
  upTo: ({ count }) => `Até ${points(count)}`,
  solved: ({ count, of }) => `Resolvidos: ${count} de ${of}`,
  rank: ({ rank, of }) => `${rank}º de ${of}`,
  pick: '**Escolha uma das partidas de hoje.**',
  allPlayed: '🎉 **Você jogou todas as de hoje.** Outros jogos ainda dão estrelas.',
  dailyElsewhere: ({ button }) =>
    `Você começou o diário em outro lugar. Toque em **${button}** para ele contar aqui também.`,
  newGames: ({ when }) => `Novas partidas às ${when}`,
};
