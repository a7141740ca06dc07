// The day's post: two lines of text, a poster and its buttons.

import { roleMention, userMention } from 'discord.js';
import type { DayPost } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton, fiveButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { leadersOf } from '../message/results-picture.ts';
import { dotted, lines, sentences, smallPrint } from '../message/text.ts';
import { withPoster } from './poster.ts';

/** No other post of the bot's own has this control, so the post can be found by it. */
export const dayPostId = (day: number): string => buttonId('dailyStandings', { day });

/** Gives the champions who are named, and so pinged. A larger tie is counted, and pings nobody. */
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
        // There is room for four, and Standings leads to yesterday's reviews too.
        ping
          ? button(said.ping, buttonId('remind', {}))
          : yesterday.played > 0 && button(said.review, buttonId('dailyReview', { day: day - 1 })),
      ),
    ],
    ping: namedChampions(post),
    pingRole: ping,
  };
}
