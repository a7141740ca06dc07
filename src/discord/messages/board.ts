import { cardMoves, legalMoves } from '../../engine/rules.ts';
import { preferencesOf } from '../../play/account.ts';
import type { Visit } from '../../play/context.ts';
import type { Game } from '../../play/records.ts';
import type { Scene } from '../../render/scene.ts';
import type { Button, Post, Row } from '../transport/post.ts';
import { endingOf, heading, newsOf, verdictLine } from './board-text.ts';
import { dailyAside } from './daily.ts';
import { type Attention, moveControls, movesOf } from './move-controls.ts';
import { deadEndPanel, endPanel, morePanel, questionPanel } from './panels.ts';
import { withBoard } from './picture.ts';
import { type Table, tableOf } from './table.ts';
import { lines } from './words.ts';

export interface Showing extends Attention {
  /** What just happened, if it is not simply the last move. */
  readonly news?: string;
  /** The cursor that the latest moves were made from. */
  readonly from?: number;
  /** A last line in small print. */
  readonly aside?: string;
  readonly more?: boolean;
  /** The news is a question, with these two answers. */
  readonly answers?: { readonly yes: Button; readonly no: string };
}

function focusOf({ view }: Table, { hint, picked }: Showing): Scene['focus'] {
  if (hint) return { kind: 'hint', moves: [hint] };
  return picked && { kind: 'picked', moves: movesOf(view, picked) };
}

function rowsOf(visit: Visit, game: Game, table: Table, showing: Showing): Row[] {
  if (game.status !== 'open') return endPanel(visit, game);
  if (showing.answers) return questionPanel(game, showing.answers.yes, showing.answers.no);
  if (showing.more) return morePanel(visit, game, table);
  if (legalMoves(table.view).length === 0) return deadEndPanel(visit, game, table, showing);
  return moveControls(game, table, showing);
}

function storyOf(game: Game, { steps, view }: Table, { news, from = -1, answers, rescue }: Showing): string {
  if (game.status !== 'open') return endingOf(game);
  const happened = news ?? newsOf(game, steps.slice(from));
  if (answers || rescue !== undefined || cardMoves(view).length > 0) return happened;
  if (view.reserve > 0)
    return `${steps.length > 0 || news ? `${happened} ` : ''}No card can move: deal the reserve.`;
  return lines(happened, '**Dead end: no moves left.** Undo, rewind or restart to try another way.');
}

export function boardPost(visit: Visit, game: Game, showing: Showing = {}): Post {
  const table = tableOf(game.history);
  const isUnderWay = game.status === 'open' && game.history.cursor > 0;
  const aside = showing.aside ?? (isUnderWay ? undefined : dailyAside(game, visit.clock()));
  const content = lines(
    heading(visit.name, game),
    storyOf(game, table, showing),
    verdictLine(game),
    aside && `-# ${aside}`,
  );
  const scene = { ...table.scene, focus: focusOf(table, showing), frozen: game.status !== 'open' };
  return {
    ...withBoard(content, scene, preferencesOf(visit)),
    rows: rowsOf(visit, game, table, showing),
    private: game.private,
  };
}

export const staleBoard = (visit: Visit, game: Game): Post =>
  boardPost(visit, game, {
    aside:
      game.status === 'open'
        ? 'That tap was on an older board and changed nothing. This is the game now.'
        : 'This game is over. If you have another open, `/scorpion resume` brings it back.',
  });
