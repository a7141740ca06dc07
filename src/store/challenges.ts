import type { DealNumber } from '../engine/deal-number.ts';
import type { Challenge, Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

interface ChallengeRow extends Stored<Omit<Challenge, 'createdAt' | 'closesAt' | 'rematchOf'>> {
  created_at: number;
  closes_at: number | null;
  rematch_of: string | null;
}

/** Something that a rival did in a challenge. */
export interface News {
  readonly challenge: string;
  readonly rival: string;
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

  /** `via` is the place that the player enters from, if that is away from the challenge's post. */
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

  /** The name of someone who has entered a place's challenges from elsewhere. */
  guestName(place: Place, player: string): string | undefined {
    return this.sql.value<string>`
      SELECT name FROM challenge_entries e
      JOIN challenges c ON c.id = e.challenge AND c.place = ${place}
      JOIN names n ON n.player = e.player AND n.place = e.via
      WHERE e.player = ${player}`;
  }

  /** The challenges that a game is entered in. */
  ofGame(game: string): Challenge[] {
    return this.sql.all<ChallengeRow>`
      SELECT c.* FROM challenge_entries e JOIN challenges c ON c.id = e.challenge WHERE e.game = ${game}`.map(
      toChallenge,
    );
  }

  onDeal(deal: DealNumber): Challenge[] {
    return this.sql.all<ChallengeRow>`SELECT * FROM challenges WHERE deal = ${deal}`.map(toChallenge);
  }

  /** Gives those who have moved in their open entry since that time. */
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

  /** Makes a rematch a plain duel, of which nobody is told. */
  unlinkRematch(this: Writable<this>, id: string): void {
    this.run`DELETE FROM challenge_news WHERE challenge = ${id}`;
    this.run`UPDATE challenges SET rematch_of = NULL WHERE id = ${id}`;
  }

  wasOpenAtClose(challenge: string, player: string): boolean {
    return this.sql
      .exists`SELECT 1 FROM challenge_entries WHERE challenge = ${challenge} AND player = ${player} AND late`;
  }

  /** Those who entered from somewhere else than its post. */
  enteredFromAway(challenge: string): string[] {
    return this.sql
      .column<string>`SELECT player FROM challenge_entries WHERE challenge = ${challenge} AND via IS NOT NULL`;
  }

  addNews(this: Writable<this>, player: string, { challenge, rival }: News): void {
    this
      .run`INSERT OR IGNORE INTO challenge_news (player, challenge, rival) VALUES (${player}, ${challenge}, ${rival})`;
  }

  /** All that a player has not been told of one challenge: the newest that has any. */
  news(player: string): News[] {
    return this.sql.all<News>`
      SELECT challenge, rival FROM challenge_news WHERE player = ${player} AND challenge = (
        SELECT id FROM challenge_news JOIN challenges ON id = challenge WHERE player = ${player}
        ORDER BY created_at DESC LIMIT 1
      )`;
  }

  dropNews(this: Writable<this>, player: string, { challenge, rival }: News): void {
    this
      .run`DELETE FROM challenge_news WHERE player = ${player} AND challenge = ${challenge} AND rival = ${rival}`;
  }
}
