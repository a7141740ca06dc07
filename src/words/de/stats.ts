import type { Words } from '../index.ts';
import { days, games, month, number, percent, winCount } from './format.ts';

export const stats: Words['stats'] = {
  here: 'Dieser Server',
  hereAndOverall: 'Dieser Server und insgesamt',
  overall: 'Insgesamt',
  dailyStreak: ({ count }) => `☀️ Tagesserie: **${days(count)}**`,
  traps: ({ share, count }) => `🪤 **${percent(share)}** der Fallen umgangen, in ${games(count)}`,
  puzzles: ({ rating, bestRun }) =>
    `🧩 Rätsel: Wertung **${number(rating)}**, Rekord **${number(bestRun)}** in Folge`,
  share: ({ share }) => `**${percent(share)}** gewonnen`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${number(ranked)} gewertet`,
  winStreak: ({ count, best }) => `🔥 Siegesserie **${count}** (Rekord ${best})`,
  daysWon: ({ days }) => `📅 Diesen Monat gewonnene Tagesspiele: ${days.join(', ')}`,
  trophies: ({ duels, tournaments }) =>
    `⚔️ Duellsiege: **${number(duels)}** · Turniersiege: **${number(tournaments)}**`,
  card: {
    wins: 'Siege',
    share: 'Siegquote',
    winStreak: 'Siegesserie',
    bestStreak: 'Rekordserie',
    duels: 'Duellsiege',
    tournaments: 'Turniersiege',
    traps: 'Fallen umgangen',
    puzzles: 'Rätselwertung',
    month: ({ day }) => `Tagesspiele im ${month(day)}`,
  },
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', daily: 'Tagesspiel' },
  level: ({ level, wins, played }) => `**${level}** ${number(wins)} von ${number(played)} gewonnen`,
  footer: 'Siegesserien und Bestzeiten ⏱️ stammen aus gewerteten Partien.',
};
