import { type EndedSeason, Refusal, type Score, type Season } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { cancelButton, questionRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { button, note, type Post } from '../message/post.ts';
import { pointsLines } from '../message/results.ts';
import { scoreRows, withOwn, withResults } from '../message/results-picture.ts';
import { bullets, lines, smallPrint, timestamp } from '../message/text.ts';
import { track } from './tracking.ts';

const NAMED_CHAMPIONS = 5;

const boldNames = (words: Words, players: readonly Score[]): string[] =>
  players.map(({ name }) => `**${safeName(words, name)}**`);

function weekWarning(words: Words, { weekLeaders }: Season): string | false {
  if (weekLeaders.length > NAMED_CHAMPIONS)
    return words.seasons.wipesWeekOfMany({ count: weekLeaders.length });
  return weekLeaders.length > 0 && words.seasons.wipesWeek({ names: boldNames(words, weekLeaders) });
}

function startQuestion(words: Words, season: Season): Post {
  const said = words.seasons;
  return {
    content: lines(
      said.askToStart({ season: season.number }),
      bullets(
        said.resets,
        weekWarning(words, season),
        season.podium.length > 0 ? said.namesChampion : said.noChampion,
      ),
      smallPrint(said.keeps),
      smallPrint(said.canUndo),
    ),
    rows: questionRows([button(said.start, buttonId('startSeason', season), 'danger')], cancelButton(words)),
    private: true,
  };
}

const undoQuestion = (words: Words, season: Season): Post => ({
  content: words.seasons.askToUndo({ season: season.number, when: timestamp(season.start, 'f') }),
  rows: questionRows(
    [button(words.seasons.undo, buttonId('undoSeason', season), 'danger')],
    cancelButton(words),
  ),
  private: true,
});

function championLine(words: Words, { number: season, podium }: EndedSeason): string {
  const names = boldNames(
    words,
    podium.filter(({ rank }) => rank === 1),
  );
  if (names.length > NAMED_CHAMPIONS) return words.seasons.manyChampions({ season, count: names.length });
  return names.length > 0 ? words.seasons.champions({ season, names }) : words.seasons.over({ season });
}

export function seasonEndPost(words: Words, { season }: { season?: EndedSeason }): Post {
  if (!season) return { content: smallPrint(words.seasons.takenBack) };
  return {
    ...withResults(
      words,
      lines(championLine(words, season), smallPrint(words.seasons.startsNow({ season: season.number + 1 }))),
      pointsLines(words, season.podium),
      scoreRows(words, withOwn(season.podium)),
      {
        title: words.leaderboard.season({ season: season.number }),
        caption: words.leaderboard.tallies.points,
      },
    ),
    needsAudience: true,
  };
}

export function askAboutSeason({ words, player, answer }: InteractionContext, undo: boolean): Promise<void> {
  const present = player.season();
  if (undo && present.number === 1) throw new Refusal('no-earlier-season');
  return answer.post(undo ? undoQuestion(words, present) : startQuestion(words, present));
}

export const seasonControls = {
  async startSeason(context, { start }) {
    const { words, serverWords, player, answer } = context;
    const { ended, begun } = await player.startSeason(start);
    await answer.update(
      note(words.seasons.began({ season: begun.number, when: timestamp(begun.start, 'f') })),
    );
    const post = seasonEndPost(serverWords, { season: ended });
    await track(context, 'season', String(begun.start), await answer.announce(post), post);
  },

  async undoSeason({ words, player, answer }, season) {
    await player.undoSeason(season);
    return answer.update(note(words.seasons.undone));
  },
} satisfies Partial<Handlers>;
