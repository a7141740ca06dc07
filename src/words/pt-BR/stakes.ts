import type { Words } from '../index.ts';
import { days, list, moves, plural, winCount } from './format.ts';

type WinStreaks = { readonly server?: number; readonly overall: number; readonly away: boolean };

function winStreak({ server, overall, away }: WinStreaks): string {
  if (server === undefined) return `sua sequência de ${winCount(overall)}`;
  const where = away ? 'no servidor onde a partida começou' : 'neste servidor';
  const both = [server > 0 ? `${server} ${where}` : '', overall > 0 ? `${overall} no geral` : ''];
  return `sua sequência de vitórias: ${list(both.filter(Boolean))}`;
}

const inChallenges = (count: number): string =>
  plural(count, { one: 'no desafio', other: `em ${count} desafios` });

export const stakes: Words['stakes'] = {
  askToGiveUp: '**Desistir de vez desta partida?**',
  askToReplace: ({ title, count }) =>
    `Você tem uma partida em andamento aqui: ${title}, com ${moves(count)}. **Desistir dela e trocar por um novo jogo?**`,
  asGoodAsWon: '🏆 **Esta partida já está ganha. Toque em Concluir para fazer o resto.**',
  loss: {
    yes: 'Conta como derrota.',
    no: 'Não conta como derrota.',
    'if-winnable': 'Conta como derrota se o jogo tiver solução.',
  },
  onlyTry: 'Fica como sua única tentativa neste diário.',
  turn: {
    before: ({ level }) => `Hoje você não pontua no ${level}.`,
    after: ({ level }) => `Hoje não há mais pontos no ${level}.`,
  },
  result: ({ count }) => `Fica como seu resultado ${inChallenges(count)}.`,

  winStreak: {
    before: (streaks) => `Encerra ${winStreak(streaks)}.`,
    after: (streaks) => `Encerrou ${winStreak(streaks)}.`,
    hint: (streaks) => `Você perde ${winStreak(streaks)}.`,
  },
  dailyStreak: {
    before: ({ count }) => `Encerra sua sequência diária de ${days(count)}.`,
    after: ({ count }) => `Encerrou sua sequência diária de ${days(count)}.`,
    hint: ({ count }) => `Você perde sua sequência diária de ${days(count)}.`,
  },

  askForHint: '**Pedir uma dica?** Custa todas as estrelas.',
  unranks: 'A partida deixa de ser ranqueada.',
  behindInDaily: 'Você fica atrás de quem vencer sem dica neste diário.',
  behindInChallenges: ({ count }) => `Você fica atrás de quem vencer sem dica ${inChallenges(count)}.`,
};
