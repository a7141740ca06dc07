import type { Grade, Title } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';

export function titleText({ common: { titles } }: Words, title: Title): string {
  if (title.kind === 'deal') return titles.deal(title);
  return title.kind === 'daily' ? titles.daily(title) : titles[title.kind];
}

export const gradeText = ({ common: { grades } }: Words, { difficulty, verdict }: Grade): string =>
  verdict ? (difficulty ? grades[difficulty] : '') : grades.any;
