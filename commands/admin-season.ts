import type { Subcommand } from '../src/discord/call.ts';
import { requireAdmin } from '../src/discord/controls/server.ts';
import { timestamp } from '../src/discord/messages/words.ts';
import { buttonId } from '../src/discord/transport/custom-id.ts';
import { button, note } from '../src/discord/transport/post.ts';
import { startSeason } from '../src/play/admin.ts';

export const season: Subcommand = {
  data: {
    name: 'season',
    description: 'Start a new season: the leaderboard counts from now, and stats stay',
  },
  run(call) {
    requireAdmin(call);
    const change = startSeason(call.visit);
    return call.answer.post(
      note(
        `A new season began ${timestamp(change.start, 'f')}. The leaderboard counts from then; games and stats are kept.`,
        button('Undo', buttonId('undoSeason', change)),
      ),
    );
  },
};
