import type { DealNumber } from '../engine/deal-number.ts';
import type { Attempt, Challenge, Entry, Place } from './records.ts';
import { type Stored, Tables } from './sql.ts';

interface ChallengeRow extends Stored<Omit<Challenge, 'createdAt' | 'closesAt' | 'rematchOf'>> {
  created_at: number;
  closes_at: number | null;
  rematch_of: string | null;
}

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

  insert(it: Challenge): void {
    this.sql.run`
      INSERT INTO challenges (
        id, place, deal, difficulty, verdict, fair, challenger, friend, named, chosen, created_at, closes_at, rematch_of
      ) VALUES (
        ${it.id}, ${it.place}, ${it.deal}, ${it.difficulty}, ${it.verdict}, ${it.fair}, ${it.challenger},
        ${it.friend}, ${it.named}, ${it.chosen}, ${it.createdAt}, ${it.closesAt}, ${it.rematchOf}
      )`;
  }

  enter(challenge: string, player: string, game: string): void {
    this.sql.run`
      INSERT INTO challenge_entries (challenge, player, game) VALUES (${challenge}, ${player}, ${game})`;
    this.sql.run`UPDATE games SET entered = 1 WHERE id = ${game}`;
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

  /** The challenges whose cards can name a player. */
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
      SELECT e.player, n.name, e.game, g.status, g.taint AS advantage, g.rewinds, g.joined, g.active_ms AS activeMs,
        g.ended_at AS endedAt
      FROM challenge_entries e
      JOIN games g ON g.id = e.game
      JOIN names n ON n.player = e.player AND n.place = ${place}
      WHERE e.challenge = ${id}
        AND NOT EXISTS (SELECT 1 FROM voids v WHERE v.player = g.player AND v.place = n.place AND v.ended_at = g.ended_at)`;
  }

  /** A player's attempts that met a rival's in a place, both ended in time. Swapping the two keeps the order. */
  duels(player: string, rival: string, place: Place): Attempt[] {
    return this.sql.all<Attempt>`
      SELECT g.status, g.taint AS advantage, g.rewinds, g.joined, g.active_ms AS activeMs
      FROM challenge_entries mine
      JOIN challenge_entries theirs ON theirs.challenge = mine.challenge AND theirs.player = ${rival}
      JOIN challenges c ON c.id = mine.challenge AND c.place = ${place}
      JOIN games g ON g.id = mine.game AND g.status != 'open'
      JOIN games other ON other.id = theirs.game AND other.status != 'open'
      WHERE mine.player = ${player} AND (c.closes_at IS NULL OR max(g.ended_at, other.ended_at) < c.closes_at)
        AND NOT EXISTS (SELECT 1 FROM voids v WHERE v.player = g.player AND v.place = c.place AND v.ended_at = g.ended_at)
        AND NOT EXISTS (SELECT 1 FROM voids v WHERE v.player = other.player AND v.place = c.place AND v.ended_at = other.ended_at)
      GROUP BY mine.game, theirs.game
      ORDER BY min(c.id)`;
  }
}
