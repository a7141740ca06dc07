import { SetupError } from '../support/setup-error.ts';

const OFFSET = /^(UTC|GMT)?_*[+−-]_*\d/i;
/**
 * Abbreviations are refused, since Intl accepts many of them with surprising meanings. It reads BST as Dhaka.
 */
const ABBREVIATION = /^(?!GMT)[A-Z]{2,3}T$/i;

function lookUp(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const capitalise = (name: string): string =>
  name.toLowerCase().replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());

function refusal(why: string, example = 'America/Los_Angeles'): SetupError {
  return new SetupError(`TIME_ZONE ${why}. Name a region and a city, such as ${example}.`);
}

/** Gives the zone's IANA name, spelt properly. */
export function parseTimeZone(text: string): string {
  const name = text.replaceAll(' ', '_');
  if (OFFSET.test(name)) throw refusal('is an offset, which would not follow daylight saving');
  if (ABBREVIATION.test(name)) throw refusal('is an abbreviation, which can mean several zones');

  const known = lookUp(name);
  const typed = name.toLowerCase();
  if (!known) {
    const city = `/${typed.split('/').at(-1)}`;
    const meant = Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(city));
    throw refusal('is not a known time zone', meant);
  }
  // Intl would turn Europe/Kyiv and Asia/Kolkata back into their former names.
  const [region] = known.toLowerCase().split('/');
  const isRenamed = known.toLowerCase() !== typed && typed.startsWith(`${region}/`);
  return isRenamed ? capitalise(name) : known;
}
