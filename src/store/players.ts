import type { DifficultyChoice, Place, Preferences } from './records.ts';
import type { Sql } from './sql.ts';

export class Players {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  add(player: string): void {
    this.#sql.run`INSERT OR IGNORE INTO players (id) VALUES (${player})`;
  }

  /** Keeps the name that the player goes by in a place. */
  introduce(player: string, place: Place, name: string): void {
    this.add(player);
    this.#sql.run`INSERT OR REPLACE INTO names (player, place, name) VALUES (${player}, ${place}, ${name})`;
  }

  name(player: string, place: Place): string | undefined {
    return this.#sql.value<string>`SELECT name FROM names WHERE player = ${player} AND place = ${place}`;
  }

  preferences(player: string): Preferences {
    const row = this.#sql.get<Record<keyof Preferences, number>>`
      SELECT four_colour AS fourColour, high_contrast AS highContrast,
        private_games AS privateGames, text_board AS textBoard
      FROM players WHERE id = ${player}`;
    return {
      fourColour: row?.fourColour === 1,
      highContrast: row?.highContrast === 1,
      privateGames: row?.privateGames === 1,
      textBoard: row?.textBoard === 1,
    };
  }

  setPreferences(player: string, { fourColour, highContrast, privateGames, textBoard }: Preferences): void {
    this.add(player);
    this.#sql.run`
      UPDATE players SET four_colour = ${fourColour}, high_contrast = ${highContrast},
        private_games = ${privateGames}, text_board = ${textBoard}
      WHERE id = ${player}`;
  }

  /** The difficulty that the player last asked for. A newcomer gets easy. */
  choice(player: string): DifficultyChoice {
    return this.#sql.value<DifficultyChoice>`SELECT choice FROM players WHERE id = ${player}` ?? 'easy';
  }

  setChoice(player: string, choice: DifficultyChoice): void {
    this.#sql.run`UPDATE players SET choice = ${choice} WHERE id = ${player}`;
  }

  /** The foreign keys take everything else of theirs along. */
  erase(player: string): void {
    this.#sql.run`DELETE FROM players WHERE id = ${player}`;
  }
}
