// Settings that are allowed, but probably do not do what the host meant. The log and the doctor name them.
import type { EnvFile } from './env-file.ts';
import { SCHEMA, unquote } from './settings-schema.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

const ZONE_NAME = /^(TZ|TIME.?ZONE)$/i;
const UTC = /^:?(Etc\/)?(UTC|GMT)0?$/i;
const TOKEN_NAME = /^(BOT|DISCORD).*(TOKEN|SECRET|KEY)/i;
/** The bot's id, a time and a signature, each in base64. */
const TOKEN_SHAPE = /[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27}/;

/** Any name but a plain one could be part of a token, and is never shown. */
const isPlain = (name: string): boolean => /^[A-Z_]+$/i.test(name);
const isSetting = (name: string): boolean => name in SCHEMA.shape;

export const hasMisnamedToken = (file: EnvFile): boolean =>
  [...file].some(
    ([name, { value }]) =>
      value && (name.includes('TOKEN') || TOKEN_NAME.test(name) || TOKEN_SHAPE.test(value)),
  );

/** The environment may hold another program's token, so there a likely one is only pointed out. */
export function tokenDoubts(environment: Variables): string[] {
  return Object.entries(environment)
    .filter(([name, value]) => value && (TOKEN_NAME.test(name) || TOKEN_SHAPE.test(value)))
    .filter(([name]) => isPlain(name) && !isSetting(name))
    .map(([name]) => `${name} in the environment is not used: the setting is called DISCORD_TOKEN.`);
}

export const strayNameDoubts = (file: EnvFile): string[] =>
  [...file.keys()]
    .filter((name) => isPlain(name) && !isSetting(name) && !ZONE_NAME.test(name))
    .map((name) => `${name} in .env is no setting: check its spelling.`);

/** `zone` is the one in use, and `isChosen` says whether TIME_ZONE gave it. */
export function zoneDoubts(environment: Variables, file: EnvFile, zone: string, isChosen: boolean): string[] {
  const given = [...Object.entries(environment), ...[...file].map(([name, { value }]) => [name, value])];
  const ignored = given.flatMap(([name = '', text = '']) => {
    const value = unquote(text);
    // TZ is the machine's own, and may well differ from a zone that was chosen for the bot.
    if (!ZONE_NAME.test(name) || isSetting(name) || (name === 'TZ' && isChosen)) return [];
    const agrees = value === '' || value === zone || (zone === 'UTC' && UTC.test(value));
    return agrees ? [] : `${name} is not used: days turn in ${zone}. The setting is called TIME_ZONE.`;
  });
  return [...new Set(ignored), ...reversedSign(zone)];
}

function reversedSign(zone: string): string[] {
  const [, sign, hours] = /^Etc\/GMT([+-])([1-9]\d*)$/i.exec(zone) ?? [];
  if (!sign) return [];
  const [opposite, side] = sign === '-' ? ['+', 'east'] : ['-', 'west'];
  return [
    `TIME_ZONE=${zone} is UTC${opposite}${hours}, ${side} of Greenwich, since these names reverse the sign. ` +
      'To be sure, name a region and a city, such as America/Sao_Paulo.',
  ];
}
