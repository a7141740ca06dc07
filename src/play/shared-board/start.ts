import { openingOf } from '../../engine/deal.ts';
import type { DealNumber } from '../../engine/deal-number.ts';
import { begin } from '../../engine/history.ts';
import type { DifficultyChoice, GradedDeal } from '../../store/records.ts';
import type { SharedBoard } from '../../store/shared-boards.ts';
import { SECOND } from '../../support/clock.ts';
import { meetDeal } from '../board/meeting.ts';
import { markActive } from '../core/activity.ts';
import { type InWrite, newId, type PlayerContext } from '../core/context.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { ask } from '../game/contests.ts';
import { freshDeal, gradeDeal } from '../game/deals.ts';
import { hasGameAtStake } from '../game/secrets.ts';
import { refuseIfRemoved } from './rights.ts';
import { type SharedView, sharedViewOf } from './view.ts';

const JUST_DEALT_MS = 10 * SECOND;

export interface SharedRequest {
  readonly channel: string;
  readonly locale?: string;
  readonly deal?: DealNumber;
  readonly difficulty?: DifficultyChoice;
}

export interface SharedStart {
  /**
   * `dealt` is a new board. `found` means that the channel already had one open, and `just-dealt` that its
   * open one is only moments old.
   */
  readonly kind: 'dealt' | 'found' | 'just-dealt';
  readonly board: SharedView;
}

function create(
  context: InWrite<PlayerContext>,
  { channel, locale, deal, difficulty }: SharedRequest,
  graded: GradedDeal,
): SharedBoard {
  const { store, player, place } = context;
  const board: SharedBoard = {
    ...graded,
    id: newId(context),
    place,
    channel,
    locale: locale ?? null,
    origin: !deal && difficulty === 'any' ? 'shuffled' : undefined,
    status: 'open',
    revision: 0,
    history: begin(openingOf(graded.deal)),
    detours: [],
    movers: [],
    actor: 0,
    actedAt: context.clock(),
    actedOn: null,
    cursorBefore: 0,
    takenBack: 0,
  };
  meetDeal(context, board.deal);
  store.sharedBoards.save(board);
  store.sharedBoards.seat(board.id, player);
  markActive(context, place);
  return board;
}

/**
 * With no difficulty given, the starter's usual one is used, and is not changed. If that is `any`, the
 * channel gets medium: a deal that may be unwinnable has to be asked for.
 */
function dealFor(context: PlayerContext, { deal, difficulty }: SharedRequest): Promise<GradedDeal> {
  if (deal) return gradeDeal(context, deal);
  const usual = context.store.players.choice(context.player);
  return freshDeal(context, difficulty ?? (usual === 'any' ? 'medium' : usual));
}

export const hasSharedBoard = ({ store }: PlayerContext, channel: string): boolean =>
  store.sharedBoards.openIn(channel) !== undefined;

export async function startShared(context: PlayerContext, request: SharedRequest): Promise<SharedStart> {
  const { store, limits, player } = context;
  refuseIfRemoved(context, context.place);
  limits.spend(player, 'games');
  const found = store.sharedBoards.openIn(request.channel);
  if (found) {
    const isNew = found.revision === 0 && context.clock() - found.actedAt < JUST_DEALT_MS;
    return { kind: isNew ? 'just-dealt' : 'found', board: sharedViewOf(context, found) };
  }
  const { deal } = request;
  if (deal) {
    if (hasGameAtStake(context, deal)) throw new Refusal('own-game');
    // Everyone in the channel would see how it plays out.
    refuse(ask(context, (contest) => contest.sealsShowing(context, deal)));
  }

  const graded = await dealFor(context, request);
  return context.write((writing) => {
    const other = store.sharedBoards.openIn(request.channel);
    const board = sharedViewOf(context, other ?? create(writing, request, graded));
    return { kind: other ? 'just-dealt' : 'dealt', board };
  });
}
