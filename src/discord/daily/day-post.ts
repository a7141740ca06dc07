// The day's post has two lines of text, a poster and its buttons.

import { roleMention, userMention } from 'discord.js';
import type { DayPost } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton, fiveButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { leadersOf } from '../message/results-picture.ts';
import { dotted, lines, sentences, smallPrint } from '../message/text.ts';
import { withPoster } from './poster.ts';

/** This is the id of the post's Standings button, by which the bot finds the post after a crash. */
export const dayPostId = (day: number): string => buttonId('dailyStandings', { day });

/**
 * Gives the champions whom the post names and pings. If too many are tied, it gives none, and the post only
 * counts them.
 */
function namedChampions({ weekPodium }: DayPost): string[] {
  const { named, hasMore } = leadersOf(weekPodium);
  return hasMore ? [] : named.map(({ player }) => player);
}

/** The second line has room for one thing: last week's champions, or else a streak at risk, or else the day so far. */
function newsLine(words: Words, post: DayPost): string {
  const said = words.daily.post;
  const { weekPodium, today, streak, isStreakKept, isClosed } = post;
  const mentions = namedChampions(post).map(userMention);
  if (mentions.length > 0) return said.champions({ mentions });
  if (weekPodium.length > 0)
    return said.manyChampions({ count: weekPodium.filter(({ rank }) => rank === 1).length });
  const hasStreak = streak > 0 && !isClosed;
  if (hasStreak && !isStreakKept) return said.streakAtRisk({ count: streak });
  return smallPrint(
    dotted(
      hasStreak && said.streak({ count: streak }),
      today.played > 0 && said.played({ count: today.played }),
    ),
  );
}

export function dayPost(words: Words, post: DayPost): Post {
  const said = words.daily.post;
  const { day, isClosed, yesterday, ping } = post;
  const title = sentences((isClosed ? said.pastTitle : said.title)({ day }), ping && roleMention(ping));
  return {
    ...withPoster(words, lines(title, newsLine(words, post)), post),
    rows: [
      ...buttonRows(dailyButton(words, said.play), fiveButton(words)),
      ...buttonRows(
        button(words.common.standings, dayPostId(day)),
        // The post has room for four buttons, so the ping's button replaces Review. Standings leads to
        // yesterday's reviews too.
        ping
          ? button(said.ping, buttonId('remind', {}))
          : yesterday.played > 0 && button(said.review, buttonId('dailyReview', { day: day - 1 })),
      ),
    ],
    ping: namedChampions(post),
    pingRole: ping,
  };
}
