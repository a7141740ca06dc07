import type { Words } from '../index.ts';
import { days, list, moves, plural, winCount } from './format.ts';

type WinStreaks = { readonly server?: number; readonly overall: number; readonly away: boolean };

function winStreak({ server, overall, away }: WinStreaks): string {
  if (server === undefined) return `deine Siegesserie (${winCount(overall)})`;
  const where = away ? 'auf dem Server, wo die Partie begann' : 'auf diesem Server';
  const both = [overall > 0 ? `${overall} insgesamt` : '', server > 0 ? `${server} ${where}` : ''];
  return `deine Siegesserie (${list(both.filter(Boolean))})`;
}

const inChallenges = (count: number): string =>
  plural(count, { one: 'in der Challenge', other: `in ${count} Challenges` });

export const stakes: Words['stakes'] = {
  askToGiveUp: '**Diese Partie endgültig aufgeben?**',
  askToReplace: ({ title, count }) =>
    `Du hast hier eine Partie offen: ${title}, ${moves(count)} gespielt. **Aufgeben und eine neue starten?**`,
  asGoodAsWon: '🏆 **Die Partie ist so gut wie gewonnen. „Abräumen“ spielt die letzten Züge.**',
  loss: {
    yes: 'Das zählt als Niederlage.',
    no: 'Das zählt nicht als Niederlage.',
    'if-winnable': 'Das zählt als Niederlage, falls die Verteilung lösbar ist.',
  },
  onlyTry: 'Das gilt als dein einziger Versuch in diesem Tagesspiel.',
  turn: {
    before: ({ level }) => `Heute keine Punkte für „${level}“.`,
    after: ({ level }) => `Heute gibt es keine Punkte für „${level}“.`,
  },
  result: ({ count }) => `Das gilt als dein Ergebnis ${inChallenges(count)}.`,

  winStreak: {
    before: (streaks) => `Damit endet ${winStreak(streaks)}.`,
    after: (streaks) => `Damit endete ${winStreak(streaks)}.`,
    hint: (streaks) => `Das kostet dich ${winStreak(streaks)}.`,
  },
  dailyStreak: {
    before: ({ count }) => `Damit endet deine Tagesserie (${days(count)}).`,
    after: ({ count }) => `Damit endete deine Tagesserie (${days(count)}).`,
    hint: ({ count }) => `Das kostet dich deine Tagesserie (${days(count)}).`,
  },

  askForHint: '**Tipp nehmen?** Das kostet alle Sterne.',
  unranks: 'Die Partie wird dann nicht gewertet.',
  behindInDaily: 'Du landest in diesem Tagesspiel hinter allen Siegen ohne Tipp.',
  behindInChallenges: ({ count }) => `Du landest ${inChallenges(count)} hinter allen Siegen ohne Tipp.`,
};
