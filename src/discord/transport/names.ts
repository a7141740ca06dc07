import type {
  APIInteractionDataResolvedGuildMember,
  APIInteractionGuildMember,
  GuildMember,
  User,
} from 'discord.js';

type Member = GuildMember | APIInteractionGuildMember | APIInteractionDataResolvedGuildMember;

/** A member is a class or a raw payload, depending on whether the bot itself is in that server. */
export function displayName(user: User, member: Member | null): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return nickname ?? user.displayName;
}

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Makes any text stay text: no markdown, mention, link or emoji code survives a backslash. */
export const escapeText = (text: string): string => text.replace(ASCII_PUNCTUATION, '\\$&');

/** A name that is visible, keeps to its line and cannot reorder the text around it. */
export function safeName(name: string): string {
  const visible = name.replace(/\s/g, ' ').replace(INVISIBLE, '').replace(STACKED_MARKS, '$1');
  const escaped = escapeText(visible.replace(/ +/g, ' ').trim()) || 'Unnamed player';
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}
