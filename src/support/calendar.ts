import { DAY, HOUR, MINUTE } from './clock.ts';

/** From that day on, days end at that zone's midnight. */
export interface ZoneChange {
  readonly day: number;
  readonly zone: string;
}

/** Every zone's midnight falls on a quarter hour, from 14 hours before UTC's to 12 after. */
const STEP = 15 * MINUTE;
const EARLIEST = -14 * HOUR;
const LATEST = 12 * HOUR;

const FIELDS = {
  year: 'numeric',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  hourCycle: 'h23',
} as const;

const partsOf = (format: Intl.DateTimeFormat, time: number): Record<string, number> =>
  Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, Number(value)]));

const localHour = (format: Intl.DateTimeFormat, time: number): number => partsOf(format, time).hour ?? 0;

function localDay(format: Intl.DateTimeFormat, time: number): number {
  const parts = partsOf(format, time);
  return Date.UTC(parts.year ?? 0, (parts.month ?? 1) - 1, parts.day) / DAY;
}

/** A search, since daylight saving can skip midnight or repeat it. */
function firstMomentOf(day: number, format: Intl.DateTimeFormat): number {
  let [before, within] = [day * DAY + EARLIEST - STEP, day * DAY + LATEST];
  while (within - before > STEP) {
    const middle = before + Math.floor((within - before) / STEP / 2) * STEP;
    if (localDay(format, middle) < day) before = middle;
    else within = middle;
  }
  return within;
}

/** When days turn. A day is a date, counted from 1970-01-01; no change of zone repeats one. */
export class Calendar {
  readonly #zones: { readonly day: number; readonly format: Intl.DateTimeFormat }[];
  readonly #ends = new Map<number, number>();

  /** The changes come oldest first. Before any, the zone is UTC. */
  constructor(changes: readonly ZoneChange[] = []) {
    this.#zones = changes.map(({ day, zone }) => ({
      day,
      format: new Intl.DateTimeFormat('en-US', { ...FIELDS, timeZone: zone }),
    }));
  }

  /** The first moment that is no longer in the day. */
  endOf(day: number): number {
    const end = this.#ends.get(day) ?? this.#findEnd(day);
    this.#ends.set(day, end);
    return end;
  }

  startOf(day: number): number {
    return this.endOf(day - 1);
  }

  /** The first moment of the day at which its zone's clocks show that hour or a later one. */
  hourOf(day: number, hour: number): number {
    const zone = this.#zones.findLast((change) => change.day <= day);
    if (!zone || hour === 0) return this.startOf(day) + hour * HOUR;
    // Daylight saving moves it by an hour at most from where it would be, counted back from midnight.
    const last = this.endOf(day) - STEP;
    let time = Math.max(this.startOf(day), this.endOf(day) - (25 - hour) * HOUR);
    while (time < last && localHour(zone.format, time) < hour) time += STEP;
    return time;
  }

  dayOf(time: number): number {
    let day = Math.floor(time / DAY);
    while (this.startOf(day) > time) day--;
    while (this.endOf(day) <= time) day++;
    return day;
  }

  /** A change of zone made the day begin after its own midnight. */
  isCutShort(day: number): boolean {
    // No two zones are more than 26 hours apart, so a change reaches two days at most.
    const zone = this.#zones.findLast((change) => change.day <= day && day <= change.day + 1);
    return zone !== undefined && zone.day > 0 && this.startOf(day) > firstMomentOf(day, zone.format);
  }

  #findEnd(day: number): number {
    const zone = this.#zones.findLast((change) => change.day <= day);
    if (!zone) return (day + 1) * DAY;
    return Math.max(firstMomentOf(day + 1, zone.format), this.startOf(zone.day));
  }
}
