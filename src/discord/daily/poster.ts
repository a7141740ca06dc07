// This file makes the poster in the day's post, and its text form.

import type { Card } from '../../engine/cards.ts';
import { DIFFICULTIES } from '../../engine/grade.ts';
import { type DayPost, type Entry, type Ranked, starsOf } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import { drawPoster, type Poster } from '../../render/poster.ts';
import type { Words } from '../../words/index.ts';
import { plainName, safeName } from '../message/names.ts';
import { podiumPart } from '../message/podium.ts';
import { type GroupPicture, type Pictured, withPeople } from '../message/portrait.ts';
import { briefResult, winDetails } from '../message/results.ts';
import { endedResult, leadersOf, scoreRows } from '../message/results-picture.ts';
import { dotted, lines } from '../message/text.ts';

/** Until someone wins today, the one to beat is yesterday's best. A day that has closed shows only its own. */
function toBeat(
  words: Words,
  { today, yesterday, isClosed }: DayPost,
): { label: string; top: readonly Ranked<Entry>[] } {
  const said = words.daily.poster;
  const top = today.top[0]?.status === 'won' ? today.top : [];
  if (isClosed) return { label: said.best, top };
  if (top.length === 0 && yesterday.top[0]?.status === 'won')
    return { label: said.yesterdaysBest, top: yesterday.top };
  return { label: said.toBeat, top };
}

function bestPart(words: Words, post: DayPost): GroupPicture<Poster['best']> {
  const { label, top } = toBeat(words, post);
  const { named, hasMore } = leadersOf(top);
  const [first] = named;
  const nobody = words.daily.poster[post.isClosed ? 'nobodyWon' : 'nobodyYet'];
  const listed = (people: readonly { name: string }[], show = (name: string) => name): string =>
    first ? words.results.names({ names: people.map(({ name }) => show(name)), hasMore }) : nobody;
  return {
    people: named,
    async draw(portray) {
      const faces = await Promise.all(named.map(portray));
      return {
        label,
        faces,
        name: listed(faces),
        stars: first ? starsOf(first) : 0,
        note: first && winDetails(words, first),
      };
    },
    altText: () =>
      dotted(
        label,
        listed(named, (name) => plainName(words, name)),
        first && endedResult(words, first).told,
      ),
    standIn: () =>
      dotted(
        label,
        listed(named, (name) => `**${safeName(words, name)}**`),
        first && briefResult(words, first),
      ),
  };
}

export function withPoster(words: Words, news: string, post: DayPost): Pictured {
  const { day, difficulty, opening, weekPodium } = post;
  const said = words.daily.poster;
  const title = {
    weekday: words.format.weekday(day),
    date: said.date({ day }),
    difficulty: { name: words.common.grades[difficulty], scorpions: DIFFICULTIES.indexOf(difficulty) + 1 },
  };
  const columns = opening?.columns.map(({ up }) => up);
  const best = bestPart(words, post);
  const week = words.leaderboard.periods['last-week'];
  const podium = podiumPart(words, scoreRows(words, weekPodium), { title: week });

  const tellDeal = (tell: (card: Card) => string): string =>
    lines(
      dotted(words.common.titles.daily({ day }), title.difficulty.name),
      columns && said.opening({ cards: columns.flatMap((cards) => cards.slice(-1).map(tell)) }),
    );
  return withPeople(words, news, 'poster.png', {
    people: [...best.people, ...(podium?.people ?? [])],
    async draw(portray) {
      const parts = await Promise.all([best.draw(portray), podium?.draw(portray)]);
      return drawPoster({ ...title, columns, best: parts[0], podium: parts[1] });
    },
    altText: () =>
      lines(
        tellDeal((card) => words.cards.name({ card })),
        best.altText(),
        podium?.altText(),
      ),
    standIn: () =>
      lines(tellDeal(cardText), best.standIn(), podium && lines(`**${week}**`, podium.standIn())),
  });
}
