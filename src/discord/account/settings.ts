import { type Player, PREFERENCES, SAMPLE } from '../../play/index.ts';
import { drawSample } from '../../render/draw.ts';
import { LANGUAGES, type Words } from '../../words/index.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { button, buttonRows, type ControlRow, chunks, menuRow, type Post } from '../message/post.ts';
import { lines, smallPrint } from '../message/text.ts';

export const AUTOMATIC = 'auto';

function languageMenu({ language: said }: Words, chosen: string | null): ControlRow {
  const options = [
    { value: AUTOMATIC, label: said.automatic },
    ...Object.entries(LANGUAGES).map(([value, { language }]) => ({ value, label: said.chosen(language) })),
  ];
  const marked = options.map((option) => ({ ...option, default: option.value === (chosen ?? AUTOMATIC) }));
  return menuRow(said.automatic, menuId('language', {}), marked);
}

export function settingsPost(words: Words, player: Player): Post {
  const preferences = player.preferences();
  const said = words.account;
  const content = lines(said.settingsHeading, ...said.explained.map(smallPrint));
  const switches = PREFERENCES.map((name) => {
    const on = preferences[name];
    const label = said.toggle({ label: said.settings[name], on });
    return button(label, buttonId('setting', { name, on: !on }), on ? 'good' : 'plain');
  });
  return {
    ...illustrated(content, boardPicture(words, { view: SAMPLE }, preferences, drawSample), preferences),
    rows: [
      ...chunks(switches, 2).flatMap((pair) => buttonRows(...pair)),
      languageMenu(words, player.language()),
    ],
    private: true,
  };
}
