// Starting a game, and coming back to one.
import type { GameRef, GameSummary, GameView, Question, StartRequest } from '../../play/index.ts';
import { questionRows, startButton } from '../buttons.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { button, menuRow, note, OPTIONS_IN_A_MENU, type Post } from '../transport/post.ts';
import { dotted, lines, plural, titleOf } from '../words.ts';
import { boardPost, gradeWords, verdictLine } from './message.ts';
import { autoplayButton } from './move-rows.ts';
import { canFinish, endingOf, leavingWarning, outcomeWords } from './stakes.ts';

function replaceQuestion(question: Question, request: StartRequest): Post {
  const { game } = question;
  const { id, revision } = game;
  const open = `You have a game open here: ${titleOf(game.title)}, ${plural(game.moveCount, 'move')} in.`;
  return {
    content: leavingWarning(question, `${open} **Give it up for a new deal?**`),
    rows: questionRows(
      [
        canFinish(game) && autoplayButton(game),
        button('Give up and deal', buttonId('replace', { id, revision, ...request }), 'danger'),
      ],
      button('Keep playing', buttonId('resume', game), 'main'),
    ),
    private: true,
  };
}

const replacedNote = (game: GameView): Post =>
  note(
    lines(
      `**${titleOf(game.title)}**`,
      endingOf(game),
      game.outcome && outcomeWords(game, game.outcome),
      verdictLine(game),
    ),
    button('Review', buttonId('review', game)),
  );

function firstAside(
  game: GameView,
  { deal, difficulty }: StartRequest,
  isNewcomer: boolean,
): string | undefined {
  if (game.ranking === 'challenge') return 'A challenge is open on this deal, so this game is your entry.';
  if (deal && difficulty) return 'A deal number has its own difficulty, so yours was not used.';
  return isNewcomer ? 'Tip: build each suit down from King to Ace. Rules: `/scorpion help`' : undefined;
}

/** `agreed` is the open game that the player has just agreed to give up. */
export async function play(
  { player, answer }: InteractionContext,
  request: StartRequest,
  agreed?: GameRef,
): Promise<void> {
  const start = await player.start(request, agreed);
  const { game } = start;
  if (start.kind === 'in-the-way') return answer.post(replaceQuestion(start, request));
  if (start.kind === 'resumed') {
    const aside = start.madePrivate
      ? 'You had this deal open in public. This board is private, but anyone can still see the earlier one.'
      : 'You had this deal open already, so here it is.';
    return answer.post(boardPost(game, { aside }));
  }
  if (agreed && start.replaced) await answer.update(replacedNote(start.replaced));
  await answer.post(boardPost(game, { aside: firstAside(game, request, start.newcomer) }));
}

function resumeQuestion(games: readonly GameSummary[]): Post {
  const options = games.slice(0, OPTIONS_IN_A_MENU).map((game) => ({
    label: titleOf(game.title),
    description: dotted(
      game.ranking === 'challenge' && 'Challenge',
      game.ranking === 'practice' && 'Practice',
      gradeWords(game.grade),
      game.private ? 'Private' : 'Public',
      plural(game.moveCount, 'move'),
    ),
    value: game.id,
  }));
  return {
    content: `You have ${games.length} games open here.`,
    rows: [menuRow('Pick one to resume', menuId('resume', {}), options)],
    private: true,
  };
}

export function resume({ player, answer }: InteractionContext): Promise<void> {
  const games = player.openGames();
  const [game, other] = games;
  if (!game) return answer.post(note('You have no open game here.', startButton()));
  return answer.post(other ? resumeQuestion(games) : boardPost(player.latestBoard(game.id)));
}

export const startControls = {
  start: (context) => play(context, {}),
  newDeal: (context, ref) => play(context, context.player.requestAfter(ref)),
  replace: (context, { id, revision, ...request }) => play(context, request, { id, revision }),

  /** From a private question, which a private board can simply take the place of. */
  async resume({ player, answer }, { id }) {
    const game = player.latestBoard(id);
    if (game.private) return answer.update(boardPost(game));
    await answer.update(note('Your game is below.'));
    await answer.post(boardPost(game));
  },
} satisfies Partial<Handlers>;
