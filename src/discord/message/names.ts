import type { APIGuildMember, GuildMember, User } from 'discord.js';
import type { Person } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';

type Member = GuildMember | Pick<APIGuildMember, 'nick' | 'avatar'>;

/**
 * A name with nothing to see in it gives way to the username. A member is a class or a raw payload, depending on
 * whether the bot itself is in that server.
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
/** Invisible signs that shape what they follow: a flag's tags, a glyph's variant, and joiners beyond ASCII. */
const SHAPING = [
  /(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{1,7}\u{e007f}/u.source,
  /(?<=[^ ])\p{Variation_Selector}\p{Join_Control}?/u.source,
  /(?<=[^ -~])[\p{Join_Control}\u180e]/u.source,
].join('|');
const UNSEEN = new RegExp(`(?:(?<!${INVISIBLE})(${SHAPING})|${INVISIBLE})${INVISIBLE}*`, 'gu');
/** Accents that any letter takes can pile up over other lines. Burmese and Tibetan need more of their own. */
const STACKED_ACCENTS = /(\p{Script=Inherited}{3})\p{Script=Inherited}+/gu;
const STACKED_MARKS = /([\p{M}\p{Join_Control}]{7})[\p{M}\p{Join_Control}]+/gu;
/** With no letter of its own, a mark would land on the text before the name. */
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

/** A name that is visible, keeps to its line and cannot reorder the text around it. For labels, which take no markdown. */
export function plainName(words: Words, name: string): string {
  const plain = visiblePart(name) || words.common.unnamed;
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

export const safeName = (words: Words, name: string): string => escapeText(plainName(words, name));
