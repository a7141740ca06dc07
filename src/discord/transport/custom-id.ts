// Boards stay in channels for ever, so a released control keeps its name and its fields, in their order.
import { z } from 'zod';
import { DECK } from '../../engine/cards.ts';
import { parseMove } from '../../engine/notation.ts';
import {
  DIFFICULTY_CHOICES,
  isPeriod,
  type Period,
  PREFERENCES,
  TALLIES,
  TERMS,
  TRACKS,
} from '../../play/index.ts';

const VERSION = 'v1';

const id = z.string().regex(/^[0-9a-z]+$/);
const count = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
const flag = z.enum(['0', '1']).transform((bit) => bit === '1');
const user = z.string().regex(/^\d+$/);
const deal = z.string().regex(/^[1-9]\d{0,19}$/);
const move = z.string().refine((text) => parseMove(text).ok);
const game = { id, revision: count };
const sheet = {
  asker: user,
  by: z.enum(TALLIES),
  period: z.custom<Period>((text) => isPeriod(String(text))),
};
/** Tells apart the buttons of one message that lead to the same place. */
const button = id;
const spot = { id, track: z.enum(TRACKS), loss: count, step: count };

/** Each control's fields. A menu's id leaves out the last one, which the chosen option supplies. */
const CONTROLS = {
  move: z.object({ ...game, move }),
  pick: z.object({ ...game, card: z.enum(DECK) }),
  autoplay: z.object(game),
  undo: z.object(game),
  redo: z.object(game),
  rewind: z.object({ ...game, menu: count, cursor: count }),
  board: z.object(game),
  more: z.object(game),
  restart: z.object({ ...game, agreed: flag }),
  giveUp: z.object({ ...game, agreed: flag }),
  bottom: z.object(game),
  text: z.object(game),
  hint: z.object({ ...game, agreed: flag }),
  rescue: z.object({ ...game, cursor: count }),
  /** Give up and review, which asks first. */
  concede: z.object(game),
  giveUpAndReview: z.object(game),
  review: z.object(game),
  lesson: z.object({ button, ...spot }),
  lessonOf: z.object({ id, loss: count }),
  practise: z.object(spot),
  /** Opens the review of the game picked from a list. */
  open: z.object({ id }),
  /** On reviews from before there were lessons. */
  step: z.object({
    ...game,
    button,
    cursor: count,
    finding: z.enum(['mistake', 'alive', 'hopeless', 'unknown']),
    at: count.optional(),
    move: move.optional(),
    better: flag,
  }),
  newDeal: z.object(game),
  start: z.object({}),
  replace: z.object({
    ...game,
    deal: deal.optional(),
    difficulty: z.enum(DIFFICULTY_CHOICES).optional(),
    private: flag.optional(),
  }),
  resume: z.object({ id }),
  daily: z.object({}),
  dailyStandings: z.object({ day: count }),
  dailyPage: z.object({ button, day: count, page: count }),
  dailyReview: z.object({ day: count }),
  remind: z.object({}),
  share: z.object(game),
  /** Challenge a friend, from a game. */
  dare: z.object({ ...game, agreed: flag }),
  challenge: z.object({ deal, friend: user.optional() }),
  tournament: z.object({ deal, friend: user.optional(), closes: z.enum(TERMS) }),
  accept: z.object({ id }),
  acceptAnyway: z.object({ id }),
  standings: z.object({ id }),
  standingsPage: z.object({ id, page: count }),
  results: z.object({ id }),
  rematch: z.object({ id, rival: user }),
  page: z.object({ ...sheet, page: count }),
  tally: z.object({ asker: user, period: sheet.period, by: sheet.by }),
  period: z.object(sheet),
  setting: z.object({ name: z.enum(PREFERENCES), on: flag }),
  help: z.object({ page: count }),
  forget: z.object({ agreed: flag }),
  history: z.object({ page: count }),
  replay: z.object({ id }),
  missed: z.object({ day: count }),
  cancel: z.object({}),
  startSeason: z.object({ start: count }),
  undoSeason: z.object({ start: count, previous: count }),
  wins: z.object({ player: user, page: count }),
  voidWin: z.object({ player: user, page: count, voided: flag, id }),
  turnOff: z.object({ part: z.enum(['channel', 'ping', 'champion', 'quiet']) }),
  retrySetUp: z.object({}),
};

export type ControlName = keyof typeof CONTROLS;
export type Fields<Name extends ControlName> = z.output<(typeof CONTROLS)[Name]>;
export type Control = { [Name in ControlName]: { name: Name; fields: Fields<Name> } }[ControlName];

const fieldNames = (name: ControlName): string[] => Object.keys(CONTROLS[name].shape);

function encode(name: ControlName, keys: readonly string[], fields: object): string {
  const values = keys.map((key) => {
    const value: unknown = Reflect.get(fields, key);
    return typeof value === 'boolean' ? Number(value) : value;
  });
  return [VERSION, name, ...values].join(':');
}

export const buttonId = <Name extends ControlName>(name: Name, fields: Fields<Name>): string =>
  encode(name, fieldNames(name), fields);

export const menuId = <Name extends ControlName>(name: Name, fields: Partial<Fields<Name>>): string =>
  encode(name, fieldNames(name).slice(0, -1), fields);

const isControlName = (name: string): name is ControlName => Object.hasOwn(CONTROLS, name);

/** Undefined for a control that this release did not make. */
export function parseControl(customId: string, chosen: readonly string[]): Control | undefined {
  const [version, name = '', ...values] = [...customId.split(':'), ...chosen];
  if (version !== VERSION || !isControlName(name)) return undefined;
  const keys = fieldNames(name);
  if (values.length !== keys.length) return undefined;
  const parsed = CONTROLS[name].safeParse(
    Object.fromEntries(keys.map((key, i) => [key, values[i] || undefined])),
  );
  return parsed.success ? ({ name, fields: parsed.data } as Control) : undefined;
}
