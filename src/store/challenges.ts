import type { DealNumber } from '../engine/deal-number.ts';
import type { Challenge, Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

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
  closed: row.closed === 1,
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
        id, place, channel, deal, difficulty, verdict, fair, challenger, friend, named, chosen, created_at, closes_at,
        rematch_of
      ) VALUES (
        ${it.id}, ${it.place}, ${it.channel}, ${it.deal}, ${it.difficulty}, ${it.verdict}, ${it.fair}, ${it.challenger},
        ${it.friend}, ${it.named}, ${it.chosen}, ${it.createdAt}, ${it.closesAt}, ${it.rematchOf}
      )`;
  }

  /**
   * `via` is the place that a guest enters from. It is null for a player who enters where the challenge was
   * posted.
   */
  enter(this: Writable<this>, challenge: string, player: string, game: string, via: Place | null): void {
    this.run`
      INSERT INTO challenge_entries (challenge, player, game, via) VALUES (${challenge}, ${player}, ${game}, ${via})`;
    this.run`UPDATE games SET entered = 1 WHERE id = ${game}`;
  }

  gameOf(challenge: string, player: string): string | undefined {
    return this.sql.value<string>`
      SELECT game FROM challenge_entries WHERE challenge = ${challenge} AND player = ${player}`;
  }

  viaOf(challenge: string, player: string): Place | undefined {
    return this.sql.value<Place>`
      SELECT via FROM challenge_entries WHERE challenge = ${challenge} AND player = ${player} AND via IS NOT NULL`;
  }

  /** Gives the name of someone who has entered one of a place's challenges as a guest. */
  guestName(place: Place, player: string): string | undefined {
    return this.sql.value<string>`
      SELECT name FROM challenge_entries e
      JOIN challenges c ON c.id = e.challenge AND c.place = ${place}
      JOIN names n ON n.player = e.player AND n.place = e.via
      WHERE e.player = ${player}`;
  }

  /** Gives the challenges that a game is entered in. */
  ofGame(game: string): Challenge[] {
    return this.sql.all<ChallengeRow>`
      SELECT c.* FROM challenge_entries e JOIN challenges c ON c.id = e.challenge WHERE e.game = ${game}`.map(
      toChallenge,
    );
  }

  onDeal(deal: DealNumber): Challenge[] {
    return this.sql.all<ChallengeRow>`SELECT * FROM challenges WHERE deal = ${deal}`.map(toChallenge);
  }

  /** Gives the players whose entry is open, and was begun or played after that time. */
  playingSince(challenge: string, since: number): string[] {
    return this.sql.column<string>`
      SELECT e.player FROM challenge_entries e JOIN games g ON g.id = e.game
      WHERE e.challenge = ${challenge} AND g.status = 'open' AND g.acted_at > ${since}`;
  }

  lastMoveAt(challenge: string): number {
    const time = this.sql.value<number | null>`
      SELECT max(acted_at) FROM challenge_entries JOIN games ON games.id = game WHERE challenge = ${challenge}`;
    return time ?? 0;
  }

  rematchOf(challenge: string, one: string, other: string): string | undefined {
    return this.sql.value<string>`
      SELECT id FROM challenges
      WHERE challenger IN (${one}, ${other}) AND friend IN (${one}, ${other}) AND rematch_of = ${challenge}`;
  }

  unlinkRematch(this: Writable<this>, id: string): void {
    this.run`UPDATE challenges SET rematch_of = NULL WHERE id = ${id}`;
  }

  notePosted(this: Writable<this>, id: string, channel: string, post: Challenge['post']): void {
    this.run`UPDATE challenges SET channel = ${channel}, post = ${post} WHERE id = ${id}`;
  }

  /**
   * Each finish gets a later time than the one before, whatever the clock does, so that head-to-head scores
   * have a strict order.
   */
  noteFinished(this: Writable<this>, challenge: string, player: string, now: number): void {
    this.run`
      UPDATE challenge_entries
      SET finished_at = max(${now}, 1 + ifnull((SELECT max(finished_at) FROM challenge_entries), 0))
      WHERE challenge = ${challenge} AND player = ${player}`;
  }

  /** Gives the time at which the player's entry became a result: when its game ended, or when an ended game was entered. */
  finishedAt(challenge: string, player: string): number | undefined {
    return this.sql.value<number>`
      SELECT finished_at FROM challenge_entries
      WHERE challenge = ${challenge} AND player = ${player} AND finished_at IS NOT NULL`;
  }

  wasOpenAtClose(challenge: string, player: string): boolean {
    return this.sql
      .exists`SELECT 1 FROM challenge_entries WHERE challenge = ${challenge} AND player = ${player} AND late`;
  }

  /** Gives the guests: those who entered from another server or DM than the post's. */
  enteredFromAway(challenge: string): string[] {
    return this.sql
      .column<string>`SELECT player FROM challenge_entries WHERE challenge = ${challenge} AND via IS NOT NULL`;
  }
}
