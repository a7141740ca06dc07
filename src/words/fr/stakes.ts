import type { Words } from '../index.ts';
import { days, list, moves, plural, winCount } from './format.ts';

type WinStreaks = { readonly server?: number; readonly overall: number; readonly away: boolean };

function winStreak({ server, overall, away }: WinStreaks): string {
  if (server === undefined) return `ta série de ${winCount(overall)}`;
  const where = away ? 'sur le serveur où la partie a commencé' : 'sur ce serveur';
  const both = [server > 0 ? `${server} ${where}` : '', overall > 0 ? `${overall} au total` : ''];
  return `ta série de victoires (${list(both.filter(Boolean))})`;
}

const challenges = (count: number): string => plural(count, { one: 'le défi', other: `${count} défis` });

export const stakes: Words['stakes'] = {
  askToGiveUp: '**Abandonner cette partie pour de bon\u00a0?**',
  askToReplace: ({ title, count }) =>
    `Tu as une partie en cours ici\u00a0: ${title}, ${moves(count)}. **L’abandonner pour une nouvelle donne\u00a0?**`,
  asGoodAsWon: '🏆 **C’est gagné d’avance. Appuie sur Terminer pour jouer les derniers coups.**',
  loss: {
    yes: 'Ça compte comme une défaite.',
    no: 'Ça ne compte pas comme une défaite.',
    'if-winnable': 'Ça compte comme une défaite si la donne est gagnable.',
  },
  onlyTry: 'Ce sera ton seul essai sur cette donne du jour.',
  turn: {
    before: ({ level }) => `Zéro point en ${level} aujourd’hui.`,
    after: ({ level }) => `Plus de points en ${level} aujourd’hui.`,
  },
  result: ({ count }) => `Ce sera ton résultat dans ${challenges(count)}.`,

  winStreak: {
    before: (streaks) => `Ça met fin à ${winStreak(streaks)}.`,
    after: (streaks) => `C’est la fin de ${winStreak(streaks)}.`,
    hint: (streaks) => `Tu perds ${winStreak(streaks)}.`,
  },
  dailyStreak: {
    before: ({ count }) => `Ça met fin à ta série quotidienne de ${days(count)}.`,
    after: ({ count }) => `C’est la fin de ta série quotidienne de ${days(count)}.`,
    hint: ({ count }) => `Tu perds ta série quotidienne de ${days(count)}.`,
  },

  askForHint: '**Un indice\u00a0?** Il coûte toutes les étoiles.',
  unranks: 'Cette partie ne sera plus classée.',
  behindInDaily: 'Tu passes après toutes les victoires sans indice sur cette donne du jour.',
  behindInChallenges: ({ count }) =>
    `Tu passes après toutes les victoires sans indice dans ${challenges(count)}.`,
};
