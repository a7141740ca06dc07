import type { Grade, Title } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dotted } from './text.ts';

export function titleText({ common: { titles } }: Words, title: Title): string {
  if (title.kind === 'deal') return titles.deal(title);
  return title.kind === 'daily' ? titles.daily(title) : titles[title.kind];
}

export const gradeText = ({ common: { grades } }: Words, { difficulty, verdict, fair }: Grade): string =>
  verdict ? dotted(difficulty && grades[difficulty], fair && grades.fair) : grades.any;
