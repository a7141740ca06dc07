/** @import { View } from '../view.ts' */
import { readCommand } from './command-line.js';
import { find, h } from './dom.js';

const tools = find('#tools', HTMLElement);
const place = find('#place', HTMLSelectElement);
const language = find('#language', HTMLSelectElement);
const examples = find('#examples', HTMLElement);
const heading = find('header b', HTMLElement);

/** @type {Record<string, string>} */
const languages = JSON.parse(sessionStorage.getItem('languages') ?? '{}');

/**
 * Where this tab is, and the language that a player reads.
 * @type {(playerId: string) => { place: string, language: string }}
 */
export const chosenFor = (playerId) => ({
  place: sessionStorage.getItem('place') ?? '',
  language: languages[playerId] ?? '',
});

/** @type {(menu: HTMLSelectElement, choices: View['languages'], chosen: string) => void} */
function fill(menu, choices, chosen) {
  if (menu.length === 0) menu.append(...choices.map(({ id }) => h('option', { value: id })));
  for (const [index, option] of [...menu.options].entries()) option.text = choices[index]?.name ?? '';
  menu.value = chosen;
}

/** @type {(view: View, run: (line: string) => void, refresh: () => void) => void} */
export function showTools(view, run, refresh) {
  fill(place, view.places, view.place.id);
  fill(language, view.languages, view.language);
  heading.textContent = view.place.guildId ? 'playground' : view.place.name;
  place.onchange = () => {
    sessionStorage.setItem('place', place.value);
    tools.hidePopover();
    refresh();
  };
  language.onchange = () => {
    languages[view.player.id] = language.value;
    sessionStorage.setItem('languages', JSON.stringify(languages));
    tools.hidePopover();
    refresh();
  };

  if (!examples.hasChildNodes())
    examples.append(...view.examples.map(() => h('button', { className: 'button style-2' })));
  examples.querySelectorAll('button').forEach((button, index) => {
    const { label = '', line = '' } = view.examples[index] ?? {};
    button.textContent = label;
    button.title = line;
    button.disabled = typeof readCommand(line, view.commands) === 'string';
    button.onclick = () => {
      tools.hidePopover();
      run(line);
    };
  });
}
