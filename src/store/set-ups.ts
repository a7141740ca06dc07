import type { Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

/**
 * A server's set-up. `channel` is the id of its home channel, and `ping` and `champion` are the ids of roles.
 */
export interface SetUp {
  readonly channel: string | null;
  readonly ping: string | null;
  readonly champion: string | null;
  /** Outside the home channel, the bot's answers are private. */
  readonly quiet: boolean;
  /** The hour of the day's post, in the bot's time zone. */
  readonly hour: number;
  /** If this is null, the server's locale in Discord decides. */
  readonly language: string | null;
}

/**
 * What Discord last refused for one part of a set-up. `channel` means that the bot is shut out of the home
 * channel, and `post` that only one day's post failed. `card` is a challenge's post, and `podium` any
 * announcement under it.
 */
export interface SetUpTrouble {
  readonly part: 'channel' | 'post' | 'ping' | 'champion' | 'card' | 'podium';
  readonly trouble: Trouble;
  /** The channel in which the post was refused. */
  readonly channel?: string | null;
  readonly inThread?: boolean;
}

export type Trouble =
  | 'no-channel'
  | 'no-message'
  | 'no-access'
  | 'no-permission'
  | 'no-role'
  | 'no-member'
  | 'two-factor'
  | 'unsafe-role'
  | 'archived'
  | 'refused'
  | 'unavailable';

export interface Champion {
  readonly role: string;
  readonly player: string;
  /**
   * Discord has confirmed that the player has the role. The row is stored before the role is given, so that a
   * crash cannot lose track of a holder.
   */
  readonly given: boolean;
}

export class SetUps extends Tables {
  get(place: Place): SetUp | undefined {
    const row = this.sql.get<
      Stored<SetUp>
    >`SELECT channel, ping, champion, quiet, hour, language FROM homes WHERE place = ${place}`;
    return row && { ...row, quiet: row.quiet === 1 };
  }

  save(this: Writable<this>, place: Place, it: SetUp, today: number): void {
    this.run`
      INSERT INTO homes (place, channel, ping, champion, quiet, hour, language, active_day)
      VALUES (${place}, ${it.channel}, ${it.ping}, ${it.champion}, ${it.quiet}, ${it.hour}, ${it.language}, ${today})
      ON CONFLICT DO UPDATE SET
        channel = excluded.channel, ping = excluded.ping, champion = excluded.champion, quiet = excluded.quiet,
        hour = excluded.hour, language = excluded.language`;
  }

  /** Gives the server's locale, as Discord last sent it. */
  locale(place: Place): string | undefined {
    return this.sql.value<string>`SELECT locale FROM locales WHERE place = ${place}`;
  }

  saveLocale(this: Writable<this>, place: Place, locale: string): void {
    this.run`INSERT OR REPLACE INTO locales (place, locale) VALUES (${place}, ${locale})`;
  }

  /**
   * Notes that someone played in a server today. Says whether it has a set-up and this was the day's first
   * play.
   */
  markActive(this: Writable<this>, place: Place, today: number): boolean {
    return this.run`UPDATE homes SET active_day = ${today} WHERE place = ${place} AND active_day != ${today}`;
  }

  withChampionRole(): Place[] {
    return this.sql.column<Place>`SELECT place FROM homes WHERE champion IS NOT NULL`;
  }

  troubles(place: Place, onlyUntold = false): SetUpTrouble[] {
    return this.sql.all<Omit<SetUpTrouble, 'inThread'> & { thread: string | null }>`
      SELECT part, trouble, t.channel, threads.channel AS thread FROM troubles t LEFT JOIN threads USING (channel)
      WHERE place = ${place} AND NOT (told AND ${onlyUntold})`.map(({ thread, ...row }) => ({
      ...row,
      inThread: !!thread,
    }));
  }

  addTrouble(this: Writable<this>, place: Place, { part, trouble, channel = null }: SetUpTrouble): void {
    this.run`
      INSERT OR REPLACE INTO troubles (place, part, trouble, channel, told)
      VALUES (${place}, ${part}, ${trouble}, ${channel}, 0)`;
  }

  markTold(this: Writable<this>, place: Place, { part, trouble }: SetUpTrouble): void {
    this.run`UPDATE troubles SET told = 1 WHERE place = ${place} AND part = ${part} AND trouble = ${trouble}`;
  }

  clearTrouble(this: Writable<this>, place: Place, part: SetUpTrouble['part'], onlyIfTold = false): void {
    this.run`DELETE FROM troubles WHERE place = ${place} AND part = ${part} AND (told OR NOT ${onlyIfTold})`;
  }

  /**
   * Gives everyone who may hold a champion role. The bot keeps its own list, since Discord lists a role's
   * holders only to bots with a privileged intent.
   */
  champions(place: Place): Champion[] {
    return this.sql.all<
      Stored<Champion>
    >`SELECT role, player, given FROM champions WHERE place = ${place}`.map((row) => ({
      ...row,
      given: row.given === 1,
    }));
  }

  saveChampion(this: Writable<this>, place: Place, { role, player, given }: Champion): void {
    this.run`INSERT OR REPLACE INTO champions VALUES (${place}, ${role}, ${player}, ${given})`;
  }

  /**
   * Marks every holder as unconfirmed, so that the role is given again. A member can lose it without the bot
   * knowing, as by leaving and joining again.
   */
  doubtChampions(this: Writable<this>, place: Place): void {
    this.run`UPDATE champions SET given = 0 WHERE place = ${place}`;
  }

  dropChampion(this: Writable<this>, place: Place, role: string, player: string): void {
    this.run`DELETE FROM champions WHERE place = ${place} AND role = ${role} AND player = ${player}`;
  }
}
