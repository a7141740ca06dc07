import type { Person } from './records.ts';
import { type DifficultyChoice, type Place, PREFERENCES, type Preferences } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

export class Players extends Tables {
  add(this: Writable<this>, player: string): void {
    this.run`INSERT OR IGNORE INTO players (id) VALUES (${player})`;
  }

  /** Stores the name and the avatar that the player has in a place. */
  introduce(this: Writable<this>, { player, name, username, avatar }: Person, place: Place): void {
    this.add(player);
    this.run`
      INSERT INTO names (player, place, name, username, avatar) VALUES (${player}, ${place}, ${name}, ${username}, ${avatar})
      ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username, avatar = excluded.avatar
      WHERE (name, username, avatar) IS NOT (excluded.name, excluded.username, excluded.avatar)`;
  }

  /** Says whether the player is stored in that place with a different name or avatar. */
  isKnownOtherwise({ player, name, username, avatar }: Person, place: Place): boolean {
    return this.sql.exists`
      SELECT 1 FROM names
      WHERE player = ${player} AND place = ${place} AND (name, username, avatar) IS NOT (${name}, ${username}, ${avatar})`;
  }

  name(player: string, place: Place): string | undefined {
    return this.sql.value<string>`SELECT name FROM names WHERE player = ${player} AND place = ${place}`;
  }

  person(player: string, place: Place): Person | undefined {
    return this.sql.get<Person>`
      SELECT player, name, username, avatar FROM names WHERE player = ${player} AND place = ${place}`;
  }

  preferences(player: string): Preferences {
    const row = this.sql.get<Stored<Preferences>>`
      SELECT four_colour AS fourColour, high_contrast AS highContrast, private_games AS privateGames,
        text_board AS textBoard, compact, auto_play AS autoPlay
      FROM players WHERE id = ${player}`;
    return Object.fromEntries(PREFERENCES.map((name) => [name, row?.[name] === 1])) as Preferences;
  }

  setPreferences(this: Writable<this>, player: string, chosen: Preferences): void {
    this.add(player);
    this.run`
      UPDATE players SET four_colour = ${chosen.fourColour}, high_contrast = ${chosen.highContrast},
        private_games = ${chosen.privateGames}, text_board = ${chosen.textBoard}, compact = ${chosen.compact},
        auto_play = ${chosen.autoPlay}
      WHERE id = ${player}`;
  }

  /** Gives null if the player follows their language in Discord. */
  language(player: string): string | null {
    return this.sql.value<string | null>`SELECT language FROM players WHERE id = ${player}` ?? null;
  }

  setLanguage(this: Writable<this>, player: string, language: string | null): void {
    this.add(player);
    this.run`UPDATE players SET language = ${language} WHERE id = ${player}`;
  }

  isOwedDeckTip(player: string): boolean {
    return this.sql.exists`SELECT 1 FROM players WHERE id = ${player} AND NOT deck_tip`;
  }

  markDeckTipGiven(this: Writable<this>, player: string): void {
    this.run`UPDATE players SET deck_tip = 1 WHERE id = ${player}`;
  }

  /** Gives the difficulty that the player last asked for. A newcomer gets easy. */
  choice(player: string): DifficultyChoice {
    return this.sql.value<DifficultyChoice>`SELECT choice FROM players WHERE id = ${player}` ?? 'easy';
  }

  setChoice(this: Writable<this>, player: string, choice: DifficultyChoice): void {
    this.run`UPDATE players SET choice = ${choice} WHERE id = ${player}`;
  }

  /**
   * Deletes the player, and through the foreign keys all that is theirs. A few marks stay, under a hash of
   * their id, so that erasing gives nobody a second first try. They say which challenges' deals the player
   * has met, and which dailies and daily puzzles from `firstDay` on.
   */
  erase(this: Writable<this>, player: string, firstDay: number): void {
    this.run`
      INSERT OR IGNORE INTO spent_deals (deal, fingerprint, day)
      SELECT deal, fingerprint(player), iif(day >= ${firstDay}, day, NULL) FROM games
      WHERE player = ${player} AND (day >= ${firstDay} OR EXISTS (SELECT 1 FROM challenges c WHERE c.deal = games.deal))`;
    this.run`
      INSERT OR IGNORE INTO spent_deals (deal, fingerprint)
      SELECT deal, fingerprint(${player}) FROM (
        SELECT deal FROM shared_seats JOIN shared_boards ON id = board WHERE player = ${player}
        UNION SELECT deal FROM reviewed_deals WHERE player = ${player}
      ) WHERE deal IN (SELECT deal FROM challenges)`;
    this.run`
      INSERT OR IGNORE INTO spent_deals (deal, fingerprint, day)
      SELECT 'five ' || day, fingerprint(player), day FROM puzzle_runs WHERE player = ${player} AND day >= ${firstDay}`;
    this.run`DELETE FROM players WHERE id = ${player}`;
  }

  /** Says whether the player has had a game on that deal or a seat at a shared board of it, or has reviewed one. */
  hasMet(player: string, deal: string): boolean {
    return this.sql.exists`
      SELECT 1 FROM games WHERE player = ${player} AND deal = ${deal}
      UNION ALL SELECT 1 FROM shared_seats JOIN shared_boards ON id = board WHERE player = ${player} AND deal = ${deal}
      UNION ALL SELECT 1 FROM reviewed_deals WHERE player = ${player} AND deal = ${deal}`;
  }

  hasReviewed(player: string, deal: string): boolean {
    return this.sql.exists`SELECT 1 FROM reviewed_deals WHERE player = ${player} AND deal = ${deal}`;
  }

  noteReviewed(this: Writable<this>, player: string, deal: string): void {
    this.add(player);
    this.run`INSERT OR IGNORE INTO reviewed_deals (player, deal) VALUES (${player}, ${deal})`;
  }

  hasErased(player: string, deal: string): boolean {
    return this.sql
      .exists`SELECT 1 FROM spent_deals WHERE deal = ${deal} AND fingerprint = fingerprint(${player})`;
  }

  hasErasedFive(player: string, day: number): boolean {
    return this.hasErased(player, `five ${day}`);
  }

  dropDailyMarks(this: Writable<this>, beforeDay: number): void {
    this.run`DELETE FROM spent_deals WHERE day < ${beforeDay}`;
  }
}
