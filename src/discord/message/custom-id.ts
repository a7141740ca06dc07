// A control's id looks like `v1:move:GAME:12:9S>4`: a version, its name, and its fields. Boards stay in
// channels for ever, so a control keeps its name and the order of its fields for as long as the bot posts it.
import type { z } from 'zod';
import { account } from './controls/account.ts';
import { board } from './controls/board.ts';
import { challenge } from './controls/challenge.ts';
import { daily } from './controls/daily.ts';
import type { TapKind } from './controls/fields.ts';
import { history } from './controls/history.ts';
import { leaderboard } from './controls/leaderboard.ts';
import { puzzle } from './controls/puzzle.ts';
import { review } from './controls/review.ts';
import { server } from './controls/server.ts';
import { sharedBoard } from './controls/shared-board.ts';

const VERSION = 'v1';

/**
 * This lists every control with its fields. A menu's id leaves out the last one, which the chosen option
 * supplies.
 */
const CONTROLS = {
  ...board,
  ...review,
  ...history,
  ...daily,
  ...challenge,
  ...leaderboard,
  ...account,
  ...server,
  ...puzzle,
  ...sharedBoard,
};

export type ControlName = keyof typeof CONTROLS;
export const CONTROL_NAMES = Object.keys(CONTROLS) as ControlName[];
export type Fields<Name extends ControlName> = z.output<(typeof CONTROLS)[Name]['fields']>;
export type Control = { [Name in ControlName]: { name: Name; fields: Fields<Name> } }[ControlName];

const fieldNames = (name: ControlName): string[] => Object.keys(CONTROLS[name].fields.shape);

export const tapKindOf = (name: ControlName): TapKind => CONTROLS[name].kind;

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

/**
 * Reads a control's id. It gives nothing for one that has been retired, or that the bot never made. Values
 * left over at the end are ignored, so a button's last field can be dropped without breaking posted buttons.
 */
export function parseControl(customId: string, chosen: readonly string[]): Control | undefined {
  const [version, name = '', ...values] = [...customId.split(':'), ...chosen];
  if (version !== VERSION || !isControlName(name)) return undefined;
  const keys = fieldNames(name);
  if (values.length < keys.length) return undefined;
  const parsed = CONTROLS[name].fields.safeParse(
    Object.fromEntries(keys.map((key, i) => [key, values[i] || undefined])),
  );
  return parsed.success ? ({ name, fields: parsed.data } as Control) : undefined;
}
