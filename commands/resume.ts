import type { Subcommand } from '../src/discord/call.ts';
import { boardPost } from '../src/discord/messages/board.ts';
import { resumeQuestion } from '../src/discord/messages/prompts.ts';
import { startButton } from '../src/discord/messages/refusals.ts';
import { note } from '../src/discord/transport/post.ts';
import { openGames } from '../src/play/games.ts';

export const resume: Subcommand = {
  data: { name: 'resume', description: 'Post your open game here again' },
  run({ visit, answer }) {
    const games = openGames(visit);
    const [game] = games;
    if (!game) return answer.post(note('You have no open game here.', startButton()));
    return answer.post(games.length > 1 ? resumeQuestion(games) : boardPost(visit, game));
  },
};
