import type { TitleWords } from '../../engine/deal-number.ts';
import type { Grade, Title } from '../../play/index.ts';
import { LANGUAGES, type Words } from '../../words/index.ts';
import { dotted } from './text.ts';

export function titleText({ common: { titles } }: Words, title: Title): string {
  if (title.kind === 'deal') return titles.deal(title);
  return title.kind === 'daily' ? titles.daily(title) : titles[title.kind];
}

export const gradeText = ({ common: { grades } }: Words, { difficulty, verdict, fair }: Grade): string =>
  verdict ? dotted(difficulty && grades[difficulty], fair && grades.fair) : grades.any;

const DEAL = '123456789';

function titleWordsOf({ common: { titles }, board, format }: Words): TitleWords {
  const beforeNumber = (text: string): string => text.slice(0, text.indexOf(DEAL));
  return {
    deal: beforeNumber(titles.deal({ deal: DEAL })),
    revealed: beforeNumber(board.asides.wasDeal({ deal: DEAL })),
    daily: titles.daily({ day: 0 }).replace(format.date(0), ''),
    sealed: [titles.ranked, titles.tournament, ...Object.values(board.unnumbered)],
  };
}

/** How each language names a deal, so that a message pasted in any of them can be read. */
export const titleWords = (): TitleWords[] => Object.values(LANGUAGES).map(titleWordsOf);
