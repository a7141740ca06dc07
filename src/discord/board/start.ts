// These handlers start a game, or bring back an open one.
import type { Difficulty } from '../../engine/grade.ts';
import type { BoardRef, GameSummary, GameView, Question, Start, StartRequest } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { questionRows, startButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { button, menuRow, note, OPTIONS_IN_A_MENU, type Post } from '../message/post.ts';
import { dotted, lines, smallPrint } from '../message/text.ts';
import { gradeText, titleText } from '../message/titles.ts';
import { heading, verdictLine } from './asides.ts';
import { boardPost } from './message.ts';
import { endingText, outcomeText } from './outcome.ts';
import { finishButton } from './panels.ts';
import { leavingWarning } from './stakes.ts';

function replaceQuestion(words: Words, question: Question, request: StartRequest): Post {
  const { game } = question;
  const { id, revision } = game;
  const { buttons } = words.board;
  const asked = words.stakes.askToReplace({ title: titleText(words, game.title), count: game.moveCount });
  return {
    content: leavingWarning(words, question, asked),
    rows: questionRows(
      [
        finishButton(words, game, 'finishFirst'),
        button(buttons.replace, buttonId('replace', { id, revision, ...request }), 'danger'),
      ],
      // At a dead end there is no move to keep playing with, so the button only leads back to the game.
      button(
        game.legal.length > 0 ? buttons.keepPlaying : words.lesson.backToGame,
        buttonId('resume', game),
        'main',
      ),
    ),
    private: true,
  };
}

const replacedNote = (words: Words, game: GameView): Post =>
  note(
    lines(
      `**${titleText(words, game.title)}**`,
      endingText(words, game),
      game.outcome && outcomeText(words, game, game.outcome),
      verdictLine(words, game),
    ),
    button(words.common.review, buttonId('review', game)),
  );

function firstAside(
  { board: { asides } }: Words,
  game: GameView,
  { deal, difficulty }: StartRequest,
): string | undefined {
  if (game.ranking === 'challenge') return asides.entry;
  return deal && difficulty && asides.ownDifficulty;
}

async function showStart(
  { words, answer }: InteractionContext,
  start: Start,
  request: StartRequest,
  agreed?: BoardRef,
): Promise<void> {
  const { game } = start;
  if (start.kind === 'in-the-way') return answer.post(replaceQuestion(words, start, request));
  if (start.kind === 'resumed') {
    // A player who typed a deal's number is told that they had it open already. A late daily says that it is
    // late instead.
    const isSurprise = request.deal !== undefined && !game.isLate;
    const { madePrivate, resumed } = words.board.asides;
    const aside = start.madePrivate ? madePrivate : isSurprise ? resumed : undefined;
    return answer.post(boardPost(words, game, { aside }));
  }
  const givenUp = agreed && start.replaced;
  if (givenUp) await answer.update(replacedNote(words, givenUp));
  await answer.post(boardPost(words, game, { aside: firstAside(words, game, request) }));
  if (givenUp)
    await answer.showings.of(givenUp.id)({
      content: lines(heading(words, givenUp), endingText(words, givenUp)),
    });
}

/** `agreed` is the open game that the player has just agreed to give up. */
export async function startGame(
  context: InteractionContext,
  request: StartRequest,
  agreed?: BoardRef,
): Promise<void> {
  await showStart(context, await context.player.start(request, agreed), request, agreed);
}

async function playDayDeal(
  context: InteractionContext,
  request: StartRequest & { difficulty: Difficulty },
): Promise<void> {
  await showStart(context, await context.player.startOrResume(request), request);
}

function resumeQuestion(words: Words, games: readonly GameSummary[]): Post {
  const said = words.board.resume;
  const options = games.slice(0, OPTIONS_IN_A_MENU).map((game) => ({
    label: titleText(words, game.title),
    description: dotted(
      (game.ranking === 'challenge' || game.ranking === 'practice') && said[game.ranking],
      gradeText(words, game.grade),
      game.private ? said.private : said.public,
      words.common.moves({ count: game.moveCount }),
    ),
    value: game.id,
  }));
  return {
    content: said.several({ count: games.length }),
    rows: [menuRow(said.pick, menuId('resume', {}), options)],
    private: true,
  };
}

async function resumedBoard({ words, player }: InteractionContext, id: string): Promise<Post> {
  const { game, madePrivate } = await player.resume(id);
  return boardPost(words, game, madePrivate ? { aside: words.board.asides.madePrivate } : {});
}

export async function resumeGame(context: InteractionContext): Promise<void> {
  const { words, player, answer } = context;
  const games = player.openGames();
  const [game, other] = games;
  if (!game) return answer.post(note(words.board.resume.none, startButton(words)));
  return answer.post(other ? resumeQuestion(words, games) : await resumedBoard(context, game.id));
}

/**
 * Shows a game's board in answer to a tap on some other message, and replaces its earlier board with a note.
 * The tapped message is private, so a public board is posted below it, and a private one replaces it.
 */
async function showInstead({ words, answer }: InteractionContext, id: string, board: Post): Promise<void> {
  const collapse = answer.showings.of(id);
  await answer.update(board.private ? board : note(words.board.resume.below));
  if (!board.private) await answer.post(board);
  await collapse({ content: smallPrint(words.board.movedDown) });
}

export const startControls = {
  start: (context) => startGame(context, {}),
  newDeal: (context, ref) => startGame(context, context.player.requestAfter(ref)),
  dayDeal: playDayDeal,
  nextDeal: (context, { difficulty, ...ref }) =>
    playDayDeal(context, { ...context.player.requestAfter(ref), difficulty }),
  replace: (context, { id, revision, ...request }) => startGame(context, request, { id, revision }),

  resume: async (context, { id }) => showInstead(context, id, await resumedBoard(context, id)),

  async finishFirst(context, ref) {
    const game = await context.player.act(ref, { kind: 'autoplay' });
    await showInstead(context, game.id, boardPost(context.words, game));
    await context.ended();
  },
} satisfies Partial<Handlers>;
