import type { Analysis } from '../../solver/findings.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { currentGame, type GameRef } from '../game/games.ts';
import { analysisOf } from './analysis.ts';

/** How a game went, with no card or move in it. */
export interface Journey {
  readonly game: GameView;
  readonly skill: number | null;
  readonly turns: readonly {
    readonly call: Analysis['journey'][number]['call'];
    readonly rewound: boolean;
    readonly hadChoice: boolean;
  }[];
}

export async function journey(context: PlayerContext, ref: GameRef): Promise<Journey> {
  const game = currentGame(context, ref);
  if (game.status === 'open') throw new Refusal('game-still-open');
  if (game.origin === 'practice') throw new Refusal('illegal-move');
  const analysis = await analysisOf(context, game);
  const turns = analysis.journey.map(({ call, rewound = false, choice }) => ({
    call,
    rewound,
    hadChoice: !!choice,
  }));
  return { game: viewOf(context, game), skill: analysis.skill, turns };
}
