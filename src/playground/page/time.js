import { h } from './dom.js';

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

let ahead = 0;
let locale = 'en-US';

/**
 * Times are in the player's language, and relative ones count from the bot's clock, which may have skipped days.
 * @type {(now: number, language: string) => void}
 */
export function setClock(now, language) {
  locale = language;
  ahead = now - Date.now();
  updateTimes();
}

/** @type {(date: Date) => string} */
function relative(date) {
  const seconds = (date.getTime() - Date.now() - ahead) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/**
 * @param {Date} date
 * @param {string} style One of Discord's timestamp styles.
 * @returns {HTMLElement}
 */
export function timestamp(date, style) {
  const text = style === 'R' ? relative(date) : date.toLocaleString(locale, STYLES[style]);
  const className = style === 'R' ? 'relative' : '';
  return h('time', { className, dateTime: date.toISOString(), title: date.toLocaleString(locale) }, text);
}

/** @returns {void} */
function updateTimes() {
  for (const time of document.querySelectorAll('time')) {
    if (time.className === 'relative') time.textContent = relative(new Date(time.dateTime));
  }
}

setInterval(updateTimes, 5000);
