// Plurals, lists, numbers and dates, as a language writes them.

const DAY_MS = 86_400_000;

/** `other` serves for every plural category that is left out. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

export interface Format {
  number(value: number): string;
  /** `+11`, or `−11`. */
  signed(value: number): string;
  /** The form that goes with a count. */
  plural(count: number, forms: Forms): string;
  /** A count and its noun: `1,024 moves`. */
  counted(count: number, forms: Forms): string;
  /** `a, b and c`. */
  list(items: readonly string[]): string;
  /** `a, b or c`. */
  either(items: readonly string[]): string;
  /** Only none is 0%, and only all is 100%. */
  percent(share: number): string;
  /** These four take a day, counted from 1970-01-01. */
  date(day: number): string;
  dayAndMonth(day: number): string;
  weekday(day: number): string;
  month(day: number): string;
}

export function formatFor(locale: string, dateStyle: 'medium' | 'short' = 'medium'): Format {
  const numbers = new Intl.NumberFormat(locale);
  const shares = new Intl.NumberFormat(locale, { style: 'percent' });
  const rules = new Intl.PluralRules(locale);
  const joiner = (type: Intl.ListFormatType): Format['list'] => {
    const lists = new Intl.ListFormat(locale, { type });
    return (items) => lists.format(items);
  };
  const dater = (options: Intl.DateTimeFormatOptions): Format['date'] => {
    const dates = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    return (day) => dates.format(day * DAY_MS);
  };
  const plural: Format['plural'] = (count, forms) => forms[rules.select(count)] ?? forms.other;

  return {
    number: (value) => numbers.format(value),
    signed: (value) => `${value < 0 ? '−' : '+'}${numbers.format(Math.abs(value))}`,
    plural,
    counted: (count, forms) => `${numbers.format(count)} ${plural(count, forms)}`,
    list: joiner('conjunction'),
    either: joiner('disjunction'),
    percent: (share) => shares.format(share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share),
    date: dater({ dateStyle }),
    dayAndMonth: dater({ day: 'numeric', month: 'long' }),
    month: dater({ month: 'long' }),
    weekday: dater({ weekday: 'long' }),
  };
}

/** For a phrase that opens a sentence. */
export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
