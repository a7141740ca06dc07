import { Refusal, type Season } from '../../play/index.ts';
import { cancelButton, questionRows } from '../buttons.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, button, note, type Post } from '../transport/post.ts';
import { lines, listOf, plural, pointsLines, timestamp } from '../words.ts';

const NAMED_CHAMPIONS = 5;
const UNDO_LINE = '`/scorpion-admin season undo:True` takes it back at any time.';

const startQuestion = (season: Season): Post => ({
  content: lines(
    `**End season ${season.number} and start a new one?**`,
    '- Every leaderboard here starts again from nothing, this week’s and this month’s too.',
    `- ${season.podium.length > 0 ? 'I name its champion, by points, for everyone to see.' : 'I announce it for everyone to see. Nobody has points, so it has no champion.'}`,
    '- Its leaderboards stay readable. Games, stats, streaks and each day’s standings are kept.',
    `- ${UNDO_LINE}`,
  ),
  rows: questionRows(
    [button('Start a new season', buttonId('startSeason', season), 'danger')],
    cancelButton(),
  ),
  private: true,
});

const undoQuestion = (season: Season): Post => ({
  content: `**Undo season ${season.number}, which began ${timestamp(season.start, 'f')}?** Season ${season.number - 1} goes on, with the wins of both.`,
  rows: questionRows([button('Undo the season', buttonId('undoSeason', season), 'danger')], cancelButton()),
  private: true,
});

function championPost({ number, podium }: Season): Post {
  const champions = podium.filter(({ rank }) => rank === 1).map(({ name }) => `**${safeName(name)}**`);
  const who = champions.length > NAMED_CHAMPIONS ? plural(champions.length, 'player') : listOf(champions);
  const title = champions.length > 1 ? 'are its champions' : 'is its champion';
  return {
    content: `🏆 Season ${number} is over${champions.length > 0 ? `, and ${who} ${title}!` : '.'}`,
    embed: { description: lines(pointsLines(podium), `Season ${number + 1} starts now.`), color: ACCENT },
    needsAudience: true,
  };
}

export function season({ player, answer }: InteractionContext, undo: boolean): Promise<void> {
  const present = player.season();
  if (undo && present.number === 1) throw new Refusal('no-earlier-season');
  return answer.post(undo ? undoQuestion(present) : startQuestion(present));
}

export const seasonControls = {
  async startSeason({ player, answer }, { start }) {
    const { ended, begun } = await player.startSeason(start);
    await answer.update(note(`Season ${begun.number} began ${timestamp(begun.start, 'f')}. ${UNDO_LINE}`));
    await answer.announce(championPost(ended));
  },

  async undoSeason({ player, answer }, season) {
    await player.undoSeason(season);
    return answer.update(note('That season is undone. The one before goes on, with the wins of both.'));
  },
} satisfies Partial<Handlers>;
