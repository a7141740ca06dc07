/** @import { Action } from '../chat.ts' */
/** @import { CommandView, OptionView } from '../view.ts' */

/** @typedef {{ label: string, description?: string, line: string }} Suggestion */

/** @type {(text: string) => string} */
const plain = (text) => text.trim().replace(/^[/@]/, '').toLowerCase();

/**
 * Splits a line such as `/shop buy item:top hat size:Small`. A value runs up to the next option's name.
 * @param {string} line
 * @param {CommandView[]} commands
 * @returns {{ command: CommandView, stray: string, given: { option: OptionView, text: string }[] } | undefined}
 */
function split(line, commands) {
  const typed = line.replace(/^\s*\/?/, '');
  const command = commands.find(({ path }) => `${typed.toLowerCase()} `.startsWith(`${path} `));
  if (!command) return undefined;
  const names = command.options.map(({ name }) => name).join('|');
  const [stray = '', ...parts] = typed.slice(command.path.length).split(new RegExp(` (${names}):`));
  const given = parts.flatMap((name, index) => {
    const option = index % 2 === 0 && command.options.find((each) => each.name === name);
    return option ? { option, text: parts[index + 1] ?? '' } : [];
  });
  return { command, stray, given };
}

/** @type {(option: OptionView, text: string) => OptionView['choices'][number] | undefined} */
const chosen = ({ choices }, text) =>
  choices.find(({ name, value }) => plain(name) === plain(text) || value === text.trim());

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
    .filter((each) => each.name.startsWith(word) && !parts.given.some(({ option }) => option === each))
    .map(({ name, description }) => ({ label: name, description, line: `${without(word)}${name}:` }));
  return { suggestions, unfinished: word !== '' };
}

/**
 * The action that a line asks for, or what is wrong with the line.
 * @type {(line: string, commands: CommandView[]) => Action | string}
 */
export function readCommand(line, commands) {
  const parts = split(line, commands);
  if (!parts) return 'That is not a command. Type / to see them all.';
  const { command, stray, given } = parts;
  if (stray.trim()) {
    const names = command.options.map(({ name }) => `${name}:`).join(' ');
    return names ? `Start each value with its option: ${names}` : `/${command.path} takes no options.`;
  }
  const options = given
    .filter(({ text }) => text.trim())
    .map(({ option, text }) => [option.name, chosen(option, text)?.value ?? text.trim()]);
  return { kind: 'command', path: command.path, options: Object.fromEntries(options) };
}
