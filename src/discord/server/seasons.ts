import { type EndedSeason, Refusal, type Score, type Season } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { cancelButton, questionRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { withPodium } from '../message/podium.ts';
import { button, buttonRows, note, type Post } from '../message/post.ts';
import { scoreRows } from '../message/results-picture.ts';
import { bullets, lines, smallPrint, timestamp } from '../message/text.ts';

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

/**
 * This is the id of the post's Standings button, by which the bot finds the post after a crash. Its `asker`
 * is nobody, so each tap gets a private copy of the leaderboard.
 */
export const seasonEndId = ({ number }: EndedSeason): string =>
  buttonId('page', { asker: '0', by: 'points', period: `season-${number}`, page: 0 });

export function seasonEndPost(words: Words, { season }: { season?: EndedSeason }): Post {
  if (!season) return { content: smallPrint(words.seasons.takenBack) };
  const news = lines(
    championLine(words, season),
    smallPrint(words.seasons.startsNow({ season: season.number + 1 })),
  );
  const title = words.leaderboard.season({ season: season.number });
  return {
    ...withPodium(words, news, scoreRows(words, season.podium), { title }),
    rows: buttonRows(button(words.common.standings, seasonEndId(season))),
  };
}

export function askAboutSeason({ words, player, answer }: InteractionContext, undo: boolean): Promise<void> {
  const present = player.season();
  if (undo && present.number === 1) throw new Refusal('no-earlier-season');
  return answer.post(undo ? undoQuestion(words, present) : startQuestion(words, present));
}

export const seasonControls = {
  async startSeason({ words, player, answer }, { start }) {
    const begun = await player.startSeason(start);
    return answer.update(
      note(words.seasons.began({ season: begun.number, when: timestamp(begun.start, 'f') })),
    );
  },
  async undoSeason({ words, player, answer }, season) {
    await player.undoSeason(season);
    return answer.update(note(words.seasons.undone));
  },
} satisfies Partial<Handlers>;
