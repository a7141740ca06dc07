// Deals chosen by number are never ranked, so a benchmark that wants full leaderboards starts from this database.
import { join } from 'node:path';
import { createPlay } from '../../src/play/index.ts';
import { solve } from '../../src/solver/search.ts';
import { openDatabase } from '../../src/store/database.ts';
import { crowd, workFolder } from './load.ts';
import { servicesOn } from './million.ts';

/** Gives the path of a new database, in which six players with avatars have won in each of the crowd's servers. */
export async function databaseWithWinners(): Promise<string> {
  const path = join(workFolder(), 'scorpion.db');
  const db = openDatabase(path);
  const services = await servicesOn(db);
  for (const { user, guildId = '' } of crowd(24)) {
    const id = `9${user.id}`;
    const identity = {
      player: id,
      name: user.name,
      username: null,
      avatar: `avatars/${id}/face${id}`,
      place: guildId,
    };
    const player = createPlay(services).as(identity);
    let { game } = await player.start({ difficulty: 'easy' });
    const opening = services.store.games.get(game.id)?.history.opening;
    const solution = opening && solve(opening);
    if (solution?.verdict !== 'winnable') throw new Error('A dealt game could not be won.');
    for (const move of solution.moves) game = await player.act(game, { kind: 'move', move });
  }
  // Or the bot would spend its first minute on their reviews.
  db.exec('DELETE FROM analyses');
  db.close();
  return path;
}
