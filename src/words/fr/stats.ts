import type { Words } from '../index.ts';
import { counted, days, games, month, number, percent, winCount } from './format.ts';

export const stats: Words['stats'] = {
  here: 'Sur ce serveur',
  hereAndOverall: 'Sur ce serveur et au total',
  overall: 'Au total',
  dailyStreak: ({ count }) => `☀️ Série quotidienne\u00a0: **${days(count)}**`,
  traps: ({ share, count }) => `🪤 **${percent(share)}** des pièges évités, sur ${games(count)}`,
  puzzles: ({ rating, bestRun }) =>
    `🧩 Casse-tête\u00a0: cote **${number(rating)}**, meilleure série **${number(bestRun)}**`,
  share: ({ share }) => `**${percent(share)}** de victoires`,
  totals: ({ played, wins, ranked }) =>
    `${counted(played, { one: 'partie jouée', other: 'parties jouées' })} · **${winCount(wins)}** · ${counted(ranked, { one: 'classée', other: 'classées' })}`,
  winStreak: ({ count, best }) => `🔥 Série de victoires\u00a0: **${count}** (record\u00a0: ${best})`,
  daysWon: ({ days }) => `📅 Donnes du jour gagnées ce mois-ci\u00a0: ${days.join(', ')}`,
  trophies: ({ duels, tournaments }) =>
    `⚔️ Duels gagnés\u00a0: **${number(duels)}** · Tournois gagnés\u00a0: **${number(tournaments)}**`,
  card: {
    wins: 'Victoires',
    share: 'Réussite',
    winStreak: 'Série',
    bestStreak: 'Record',
    duels: 'Duels gagnés',
    tournaments: 'Tournois gagnés',
    traps: 'Pièges évités',
    puzzles: 'Cote casse-tête',
    month: ({ day }) => `Donnes du jour · ${month(day)}`,
  },
  levels: { easy: 'Facile', medium: 'Moyenne', hard: 'Difficile', daily: 'Donne du jour' },
  level: ({ level, wins, played }) =>
    `**${level}**\u00a0: ${counted(wins, { one: 'gagnée', other: 'gagnées' })} sur ${number(played)}`,
  footer: 'Les séries de victoires et les meilleurs temps ⏱️ viennent des parties classées.',
};
