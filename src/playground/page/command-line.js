/** @import { Action } from '../chat.ts' */
/** @import { CommandView, OptionView } from '../view.ts' */
import { words } from './words.js';

/** @typedef {{ label: string, description?: string, line: string }} Suggestion */

/** @type {(text: string) => string} */
const plain = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/^[ `]*[/@#]?/, '')
    .trim()
    .toLowerCase();

/**
 * Splits a line such as `/shop buy item:top hat size:Small`, in any case and spacing. A value runs up to the
 * name of an option that has not been given yet, so a pasted text may repeat its own option's name.
 * @param {string} line
 * @param {CommandView[]} commands
 * @returns {{ command: CommandView, stray: string, given: { option: OptionView, text: string }[] } | undefined}
 */
function split(line, commands) {
  const command = commands.find(({ path }) => `${plain(line)} `.startsWith(`${path} `));
  if (!command) return undefined;
  const rest = line.replace(new RegExp(`^.*?${command.path.replaceAll(' ', '\\s+')}`, 'i'), '');
  const starts = command.options
    .map((option) => ({ option, at: rest.search(new RegExp(`\\s${option.name}\\s?:`, 'i')) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  const given = starts.map(({ option, at }, index) => ({
    option,
    text: rest.slice(rest.indexOf(':', at) + 1, starts[index + 1]?.at),
  }));
  return { command, stray: rest.slice(0, starts[0]?.at), given };
}

/**
 * A choice goes by its name, by that name without a remark in brackets, or by its value.
 * @type {(option: OptionView, text: string) => OptionView['choices'][number] | undefined}
 */
const chosen = ({ choices }, text) =>
  choices.find(({ name, value }) =>
    [name, name.replace(/\(.*/, ''), typeof value === 'string' ? value : name]
      .map(plain)
      .includes(plain(text)),
  );

/**
 * What could come next. `unfinished` says that Enter should complete the line rather than send it.
 * @type {(line: string, commands: CommandView[]) => { suggestions: Suggestion[], unfinished: boolean }}
 */
export function suggest(line, commands) {
  const parts = split(line, commands);
  if (!parts) {
    const suggestions = commands
      .filter(({ path }) => path.includes(plain(line)))
      .map(({ path, description }) => ({ label: `/${path}`, description, line: `/${path} ` }));
    return { suggestions, unfinished: true };
  }

  /** @type {(text: string) => string} */
  const without = (text) => line.slice(0, line.length - text.length);
  const last = parts.given.at(-1);
  const word = line.slice(line.lastIndexOf(' ') + 1);
  const choices = last?.option.choices.filter(({ name }) => plain(name).includes(plain(last.text))) ?? [];
  if (last && choices.length > 0 && !chosen(last.option, last.text)) {
    const suggestions = choices.map(({ name }) => ({ label: name, line: `${without(last.text)}${name} ` }));
    return { suggestions, unfinished: true };
  }

  const suggestions = parts.command.options
    .filter(
      (each) =>
        each.name.startsWith(word.toLowerCase()) && !parts.given.some(({ option }) => option === each),
    )
    .map(({ name, description }) => ({ label: name, description, line: `${without(word)}${name}:` }));
  return { suggestions, unfinished: word !== '' };
}

/**
 * The action that a line asks for, or what is wrong with the line.
 * @type {(line: string, commands: CommandView[]) => Action | string}
 */
export function readCommand(line, commands) {
  // Copied from a message, a command may come in the backticks of a code span.
  const parts = split(line.trim().replace(/^(`+)(.*?)\1$/, '$2'), commands);
  if (!parts) return words.notACommand;
  const { command, stray, given } = parts;
  if (stray.trim()) return command.strayText;
  const unfilled = given.find(({ option, text }) =>
    option.choices.length > 0 ? !chosen(option, text) : !text.trim(),
  );
  if (unfilled) return unfilled.option.needsValue;
  const options = given.map(({ option, text }) => [option.name, chosen(option, text)?.value ?? text.trim()]);
  return { kind: 'command', path: command.path, options: Object.fromEntries(options) };
}
