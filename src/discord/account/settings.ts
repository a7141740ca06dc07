import { PREFERENCES, type Preferences, SAMPLE } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { button, buttonRows, chunks, type Post } from '../message/post.ts';
import { bullets, lines } from '../message/text.ts';

export function settingsPost(words: Words, preferences: Preferences): Post {
  const said = words.account;
  const content = lines(
    said.settingsHeading,
    bullets(...PREFERENCES.map((name) => said.setting(said.settings[name]))),
    said.sample,
  );
  const switches = PREFERENCES.map((name) => {
    const on = preferences[name];
    const label = said.toggle({ label: said.settings[name].label, on });
    return button(label, buttonId('setting', { name, on: !on }), on ? 'good' : 'plain');
  });
  return {
    ...illustrated(content, boardPicture(words, { view: SAMPLE }, preferences), preferences),
    rows: chunks(switches, 2).flatMap((pair) => buttonRows(...pair)),
    private: true,
  };
}
