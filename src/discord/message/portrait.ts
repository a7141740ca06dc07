import type { Person } from '../../play/index.ts';
import { drawableName } from '../../render/art/font.ts';
import type { Portrait } from '../../render/art/portrait.ts';
import { decodeAvatar } from '../../render/colour.ts';
import type { Words } from '../../words/index.ts';
import type { Avatars } from '../transport/avatars.ts';

/** A name that the font cannot draw gives way to the username, which Discord keeps to plain letters. */
export const pictureName = (words: Words, { name, username }: Person): string =>
  drawableName(name) ?? drawableName(username ?? '') ?? words.common.unnamed;

export const portraitOf = async (words: Words, person: Person, avatars: Avatars): Promise<Portrait> => ({
  player: person.player,
  name: pictureName(words, person),
  avatar: await decodeAvatar(await avatars.get(person.avatar)),
});
