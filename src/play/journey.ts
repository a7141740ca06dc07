import type { Analysis } from '../solver/lesson.ts';
import { analysisOf } from './analysis.ts';
import type { PlayerContext } from './context.ts';
import { type GameView, viewOf } from './game-view.ts';
import { currentGame, type GameRef } from './games.ts';
import { Refusal } from './refusal.ts';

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
