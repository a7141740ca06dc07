// Every picture of people gets their names and faces from here.

import type { Person } from '../../play/index.ts';
import { drawableName } from '../../render/art/font.ts';
import type { Portrait } from '../../render/art/portrait.ts';
import { decodeAvatar } from '../../render/colour.ts';
import type { Words } from '../../words/index.ts';
import type { Avatars } from '../transport/avatars.ts';
import type { Picture, Post, Upload } from '../transport/post.ts';
import { safeName } from './names.ts';
import { dotted, lines, smallPrint } from './text.ts';

/**
 * If the font cannot draw all of a name, the username is drawn, since Discord allows only plain characters in
 * that.
 */
const ownName = ({ name, username }: Person): string | undefined =>
  drawableName(name) ?? drawableName(username ?? '');

/** Those with no name that can be drawn are called Player A, Player B and so on. */
const alias = (words: Words, index: number): string =>
  words.results.alias({ letter: String.fromCharCode('A'.charCodeAt(0) + index) });

export const pictureName = (words: Words, person: Person, aliasIndex = 0): string =>
  ownName(person) ?? alias(words, aliasIndex);

export const portraitOf = async (
  words: Words,
  person: Person,
  avatars: Avatars,
  aliasIndex = 0,
): Promise<Portrait> => ({
  player: person.player,
  name: pictureName(words, person, aliasIndex),
  avatar: await decodeAvatar(await avatars.get(person.avatar)),
});

/** This is a post's text and picture, to which the caller adds the buttons. */
export type Pictured = Pick<Post, 'content' | 'picture'>;

export type Portray = (person: Person) => Promise<Portrait>;

/**
 * This describes a picture of people. `draw` gives the file, or, for a part of a larger picture such as the
 * podium on a poster, the data that the larger one is drawn from.
 */
export interface GroupPicture<Drawn = Buffer> extends Pick<Picture, 'altText' | 'standIn'> {
  /** These are all who are drawn in it. */
  readonly people: readonly Person[];
  draw(portray: Portray): Promise<Drawn>;
}

/** Puts a picture of people under its news. If it calls anyone Player A, a last line of the text says who that is. */
export function withPeople(words: Words, news: string, name: Upload['name'], group: GroupPicture): Pictured {
  const { people, draw, altText, standIn } = group;
  const undrawn = [
    ...new Map(people.flatMap((each) => (ownName(each) ? [] : [[each.player, each]]))).values(),
  ];
  const key = undrawn.map((person, index) =>
    words.results.aliasOf({ alias: alias(words, index), name: safeName(words, person.name) }),
  );
  const aliasIndex = ({ player }: Person): number => undrawn.findIndex((each) => each.player === player);
  return {
    content: lines(news, smallPrint(dotted(...key))),
    picture: {
      file: async (avatars) => ({
        name,
        data: await draw((person) => portraitOf(words, person, avatars, aliasIndex(person))),
      }),
      altText,
      standIn,
      faces: people.map(({ avatar }) => avatar),
      yieldsToText: true,
    },
  };
}
