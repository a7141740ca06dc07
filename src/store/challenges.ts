import type { Attempt, Challenge, Entry, Place } from './records.ts';
import type { Sql } from './sql.ts';

type Row = Omit<Challenge, 'named'> & { named: number };

const toChallenge = (row: Row): Challenge => ({ ...row, named: row.named === 1 });

export class Challenges {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  get(id: string): Challenge | undefined {
    const row = this.#sql.get<Row>`SELECT * FROM challenges WHERE id = ${id}`;
    return row && toChallenge(row);
  }

  insert({ id, place, deal, difficulty, verdict, challenger, friend, named }: Challenge): void {
    this.#sql.run`
      INSERT INTO challenges (id, place, deal, difficulty, verdict, challenger, friend, named)
      VALUES (${id}, ${place}, ${deal}, ${difficulty}, ${verdict}, ${challenger}, ${friend}, ${named})`;
  }

  enter(challenge: string, player: string, game: string): void {
    this.#sql.run`
      INSERT INTO challenge_entries (challenge, player, game) VALUES (${challenge}, ${player}, ${game})`;
  }

  gameOf(challenge: string, player: string): string | undefined {
    return this.#sql.value<string>`
      SELECT game FROM challenge_entries WHERE challenge = ${challenge} AND player = ${player}`;
  }

  /** The challenges in a place that a game is entered in. */
  ofGame(game: string, place: Place): Challenge[] {
    return this.#sql.all<Row>`
      SELECT c.* FROM challenge_entries e JOIN challenges c ON c.id = e.challenge
      WHERE e.game = ${game} AND c.place = ${place}`.map(toChallenge);
  }

  entries({ id, place }: Challenge): Entry[] {
    return this.#sql.all<Entry>`
      SELECT e.player, n.name, g.status, g.taint, g.rewinds, g.joined, g.active_ms AS activeMs
      FROM challenge_entries e
      JOIN games g ON g.id = e.game
      JOIN names n ON n.player = e.player AND n.place = ${place}
      WHERE e.challenge = ${id}`;
  }

  /** A player's ended attempts that met an ended one of a rival's in a place. Swapping the two keeps the order. */
  duels(player: string, rival: string, place: Place): Attempt[] {
    return this.#sql.all<Attempt>`
      SELECT g.status, g.taint, g.rewinds, g.joined, g.active_ms AS activeMs
      FROM challenge_entries mine
      JOIN challenge_entries theirs ON theirs.challenge = mine.challenge AND theirs.player = ${rival}
      JOIN challenges c ON c.id = mine.challenge AND c.place = ${place}
      JOIN games g ON g.id = mine.game AND g.status != 'open'
      JOIN games other ON other.id = theirs.game AND other.status != 'open'
      WHERE mine.player = ${player}
      GROUP BY mine.game, theirs.game
      ORDER BY min(c.id)`;
  }
}
