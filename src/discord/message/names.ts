import type { APIGuildMember, GuildMember, User } from 'discord.js';
import type { Person } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';

type Member = GuildMember | Pick<APIGuildMember, 'nick' | 'avatar'>;

/**
 * Gives the name that the server shows for a user, or their username if that name is all invisible.
 * discord.js hands over a member as a class where the bot is in the server, and as a raw payload elsewhere.
 */
export function displayName(user: User, member: Member | null): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  const name = nickname ?? user.displayName;
  return visiblePart(name) ? name : user.username;
}

function avatarPath({ id, avatar }: User, member: Member | null, guildId: string | null): string | null {
  if (member?.avatar) return `guilds/${guildId}/users/${id}/avatars/${encodeURIComponent(member.avatar)}`;
  return avatar ? `avatars/${id}/${encodeURIComponent(avatar)}` : null;
}

export const personFrom = (user: User, member: Member | null, guildId: string | null): Person => ({
  player: user.id,
  name: displayName(user, member),
  username: user.username,
  avatar: avatarPath(user, member, guildId),
});

const BLANK = /[\s\u2800\u{1d159}]/gu;
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u.source;
/**
 * These invisible characters are kept, since they change how the character before them looks: the tags of a
 * flag, a variation selector, and a joiner after anything but ASCII.
 */
const SHAPING = [
  /(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{1,7}\u{e007f}/u.source,
  /(?<=[^ ])\p{Variation_Selector}\p{Join_Control}?/u.source,
  /(?<=[^ -~])[\p{Join_Control}\u180e]/u.source,
].join('|');
const UNSEEN = new RegExp(`(?:(?<!${INVISIBLE})(${SHAPING})|${INVISIBLE})${INVISIBLE}*`, 'gu');
/**
 * Accents can be piled up until they cover other lines, so three in a row are kept. Scripts such as Burmese
 * and Tibetan stack more marks of their own, so seven of those are kept.
 */
const STACKED_ACCENTS = /(\p{Script=Inherited}{3})\p{Script=Inherited}+/gu;
const STACKED_MARKS = /([\p{M}\p{Join_Control}]{7})[\p{M}\p{Join_Control}]+/gu;
/** A combining mark at the start of a name would attach itself to the text before the name. */
const LEADING_MARKS = /^[\p{M}\p{Join_Control} ]+/u;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Makes any text stay text: no markdown, mention, link or emoji code survives a backslash. */
export const escapeText = (text: string): string => text.replace(ASCII_PUNCTUATION, '\\$&');

const visiblePart = (name: string): string =>
  name
    .replace(BLANK, ' ')
    .replace(UNSEEN, '$1')
    .replace(STACKED_ACCENTS, '$1')
    .replace(STACKED_MARKS, '$1')
    .replace(LEADING_MARKS, '')
    .replace(/ +/g, ' ')
    .trim();

/**
 * Cleans a name so that it is visible, keeps to its line and cannot reorder the text around it. Use it where
 * Discord reads no markdown, as in a label. A message's text needs `safeName`.
 */
export function plainName(words: Words, name: string): string {
  const plain = visiblePart(name) || words.common.unnamed;
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

export const safeName = (words: Words, name: string): string => escapeText(plainName(words, name));
