import type { DealNumber } from '../engine/deal-number.ts';
import type { Attempt, Challenge, Entry, Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

interface ChallengeRow extends Stored<Omit<Challenge, 'createdAt' | 'closesAt' | 'rematchOf'>> {
  created_at: number;
  closes_at: number | null;
  rematch_of: string | null;
}

export type DuelAttempt = Attempt & Pick<Entry, 'endedAt'> & Pick<Challenge, 'closesAt'>;

const toChallenge = ({ created_at, closes_at, rematch_of, ...row }: ChallengeRow): Challenge => ({
  ...row,
  named: row.named === 1,
  fair: row.fair === 1,
  chosen: row.chosen === 1,
  createdAt: created_at,
  closesAt: closes_at,
  rematchOf: rematch_of,
});

export class Challenges extends Tables {
  get(id: string): Challenge | undefined {
    const row = this.sql.get<ChallengeRow>`SELECT * FROM challenges WHERE id = ${id}`;
    return row && toChallenge(row);
  }

  insert(this: Writable<this>, it: Challenge): void {
    this.run`
      INSERT INTO challenges (
        id, place, deal, difficulty, verdict, fair, challenger, friend, named, chosen, created_at, closes_at, rematch_of
      ) VALUES (
        ${it.id}, ${it.place}, ${it.deal}, ${it.difficulty}, ${it.verdict}, ${it.fair}, ${it.challenger},
        ${it.friend}, ${it.named}, ${it.chosen}, ${it.createdAt}, ${it.closesAt}, ${it.rematchOf}
      )`;
  }

  enter(this: Writable<this>, challenge: string, player: string, game: string): void {
    this.run`
      INSERT INTO challenge_entries (challenge, player, game) VALUES (${challenge}, ${player}, ${game})`;
    this.run`UPDATE games SET entered = 1 WHERE id = ${game}`;
  }

  gameOf(challenge: string, player: string): string | undefined {
    return this.sql.value<string>`
      SELECT game FROM challenge_entries WHERE challenge = ${challenge} AND player = ${player}`;
  }

  /** The challenges that a game is entered in. */
  ofGame(game: string): Challenge[] {
    return this.sql.all<ChallengeRow>`
      SELECT c.* FROM challenge_entries e JOIN challenges c ON c.id = e.challenge WHERE e.game = ${game}`.map(
      toChallenge,
    );
  }

  /** The challenges whose posts can name a player. */
  ofPlayer(player: string): Pick<Challenge, 'id' | 'place'>[] {
    return this.sql.all`
      SELECT id, place FROM challenges WHERE challenger = ${player} OR friend = ${player}
        OR id IN (SELECT challenge FROM challenge_entries WHERE player = ${player})`;
  }

  onDeal(deal: DealNumber): Challenge[] {
    return this.sql.all<ChallengeRow>`SELECT * FROM challenges WHERE deal = ${deal}`.map(toChallenge);
  }

  rematchOf(challenge: string, one: string, other: string): string | undefined {
    return this.sql.value<string>`
      SELECT id FROM challenges
      WHERE challenger IN (${one}, ${other}) AND friend IN (${one}, ${other}) AND rematch_of = ${challenge}`;
  }

  entries({ id, place }: Challenge): Entry[] {
    return this.sql.all<Entry>`
      SELECT g.player, g.name, e.game, g.status, g.advantage, g.rewinds, g.joined, g.activeMs, g.endedAt
      FROM challenge_entries e JOIN unvoided_games g ON g.id = e.game AND g.place = ${place}
      WHERE e.challenge = ${id}`;
  }

  /** A player's ended games that met a rival's ended ones in a place. Swapping the two keeps the order. */
  duels(player: string, rival: string, place: Place): DuelAttempt[] {
    return this.sql.all<DuelAttempt>`
      SELECT g.status, g.advantage, g.rewinds, g.joined, g.activeMs, g.endedAt,
        iif(count(c.closes_at) = count(*), max(c.closes_at), NULL) AS closesAt
      FROM challenge_entries mine
      JOIN challenge_entries theirs ON theirs.challenge = mine.challenge AND theirs.player = ${rival}
      JOIN challenges c ON c.id = mine.challenge AND c.place = ${place}
      JOIN unvoided_games g ON g.id = mine.game AND g.place = c.place AND g.status != 'open'
      JOIN unvoided_games other ON other.id = theirs.game AND other.place = c.place AND other.status != 'open'
      WHERE mine.player = ${player}
      GROUP BY mine.game, theirs.game
      ORDER BY min(c.id)`;
  }
}
