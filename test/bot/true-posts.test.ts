// After any run of actions, every message that the bot tracks reads as it would if worded now.
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { choresOf } from '../../src/app/chores.ts';
import { challengePost } from '../../src/discord/challenge/messages.ts';
import { digestOf } from '../../src/discord/server/tracking.ts';
import { sharedPost } from '../../src/discord/shared-board/message.ts';
import { word } from '../../src/discord/wordings.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { readDelivery } from '../../src/play/chores/deliveries.ts';
import { POST_KINDS } from '../../src/play/chores/post-kinds.ts';
import { languageOf } from '../../src/play/core/language.ts';
import { Refusal } from '../../src/play/index.ts';
import { noteUptime } from '../../src/play/scores/streaks.ts';
import { createStore } from '../../src/store/store.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { LANGUAGES, wordsFor } from '../../src/words/index.ts';
import { winningLine } from '../support/lines.ts';
import { playLine } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

const PLAYERS = ['1', '2', '3', '4'];
const PLACES = ['100', '100', '200'];
const CODES = Object.keys(LANGUAGES);
const ROLE = '7';
const STEPS = 150;

/** Discord as a list of messages, which spares thousands of requests their pace. */
function recordingChannels() {
  const [messages, holders] = [new Map(), new Set()];
  const ok = async (value = undefined) => ({ ok: true, value });
  const add = (post) => {
    messages.set(String(messages.size + 1), post);
    return String(messages.size);
  };
  const idleEdits = [];
  const channels = {
    caughtUp: ok,
    find: () => ok(),
    checkRole: () => ok([]),
    send: (_channel, post) => ok(add(post)),
    edit(_channel, id, post) {
      if (digestOf(post) === digestOf(messages.get(id))) idleEdits.push(post);
      messages.set(id, post);
      return ok();
    },
    setRole(place, player, _role, held) {
      holders[held ? 'add' : 'delete'](`${place} ${player}`);
      return ok();
    },
  };
  return { channels, messages, holders, add, idleEdits };
}

/** A second connection, which can tell the tables that it has read. */
function watchedReader(world) {
  const db = new Sqlite(world.path);
  onTestFinished(() => db.close());
  const store = createStore(db);
  const [queries, prepare] = [[], db.prepare.bind(db)];
  db.prepare = (text) => queries.push(text) && prepare(text);
  const tableAt = prepare('SELECT tbl_name FROM sqlite_schema WHERE rootpage = ?').pluck();
  const tablesRead = () =>
    queries
      .flatMap((text) => prepare(`EXPLAIN ${text.replaceAll('?', 'NULL')}`).all())
      .flatMap(({ opcode, p2 }) => (opcode === 'OpenRead' ? tableAt.get(p2) : []));
  return { services: { ...world.services, store }, tablesRead };
}

function actionsIn(world, discord, pick) {
  const [names, lines, boards] = [new Map(), new Map(), new Map()];
  const challenges = [];
  const someone = (place = pick(PLACES), id = pick(PLAYERS)) =>
    world.as(id, place, names.get(id), undefined, place);
  const rename = (id) => names.set(id, `Name${id}x${world.now}`);

  async function play(player, game, ways = ['win', 'win', 'some', 'some', 'give up']) {
    if (game?.status !== 'open') return;
    const deal = world.dealOf(game);
    if (!lines.has(deal)) lines.set(deal, winningLine(deal));
    const rest = lines.get(deal).slice(game.moveCount);
    const how = pick(ways);
    const played = await playLine(player, game, how === 'win' ? rest : rest.slice(0, 5));
    if (how === 'give up' && played.status === 'open') await player.giveUp(played);
  }

  async function post(place, id) {
    const reader = world.as('', place);
    const sent = challengePost(wordsFor(languageOf(world.services, place)), reader.challenge(id));
    const message = discord.add(sent);
    await reader.trackPost({ kind: 'card', subject: id, channel: place, message, digest: digestOf(sent) });
  }

  const daily = async (player = someone()) => play(player, await player.joinDaily());
  async function accept(player = someone(), id = pick(challenges)?.id, ways = undefined) {
    if (id) await play(player, (await player.acceptChallenge(id, 'agreed')).game, ways);
  }
  async function challenge(place, closes, friend) {
    const challenger = someone(place);
    const { id } = (await challenger.createChallenge({ friend, closes, difficulty: 'easy' })).challenge;
    challenges.push({ id, place, players: friend ? [challenger.id, friend] : [] });
    await post(place, id);
    if (closes && !friend) await accept(challenger, id);
  }
  const endSeason = (admin = someone()) => admin.startSeason(admin.season().start);
  async function playShared(place = pick(PLACES), player = someone(place)) {
    const worded = (board) => sharedPost(wordsFor(languageOf(world.services, place)), board);
    if (!player.hasSharedBoard(place) || pick([true, false, false])) {
      const { board } = await player.startShared({ channel: place, deal: '5' });
      const message = discord.add(worded(board));
      await player.trackPost({ kind: 'together', subject: board.id, channel: place, message });
      boards.set(place, { id: board.id, message });
    }
    const { id, message } = boards.get(place);
    for (const move of winningLine('5')
      .slice(player.sharedBoard(id).moveCount)
      .slice(0, pick([1, 30]))) {
      const tap = { ...player.sharedBoard(id), message };
      discord.messages.set(message, worded(await player.playShared(tap, { kind: 'move', move })));
    }
  }
  const toMidnight = () => DAY - (world.now % DAY);

  return [
    daily,
    daily,
    daily,
    accept,
    accept,
    playShared,
    playShared,
    (player = someone()) => play(player, pick(player.openGames())),
    (player = someone()) => play(player, pick(player.openGames())),
    (place = pick(PLACES)) => challenge(place, pick([undefined, 'hour', 'day'])),
    (place = pick(PLACES)) => challenge(place, pick([undefined, 'hour']), pick(PLAYERS)),
    ...Array(2).fill(async (duel = challenges.findLast(({ players }) => players.length > 0)) => {
      if (duel) await accept(someone(pick(PLACES), duel.players.pop()), duel.id, ['win', 'give up']);
    }),
    (again = pick(challenges)) => again && post(again.place, again.id),
    (id = pick(PLAYERS)) => rename(id) && someone(pick(PLACES), id).refreshName(),
    async (id = pick(PLAYERS)) => pick([true, false]) && (await someone('100', id).forget()) && rename(id),
    (admin = someone(), win = pick(admin.rankedWins(pick(PLAYERS), 0).wins)) =>
      win && admin.setVoided(win.id, !win.voided),
    () => someone().setRemoved(pick(PLAYERS), pick([true, false, false])),
    (admin = someone(), season = admin.season()) =>
      season.start > 0 && pick([true, false]) ? admin.undoSeason(season) : endSeason(),
    () =>
      someone().changeSetUp(
        pick([{ ping: pick(['6', null]) }, { hour: pick([0, 9]) }, { language: pick([...CODES, null]) }]),
      ),
    () => someone().serverLanguage(pick(['en-US', ...CODES])),
    () => {
      world.now += pick([HOUR, DAY, 2 * DAY, toMidnight(), toMidnight() + DAY - 10 * MINUTE]);
    },
    () => {
      world.now += 30 * MINUTE;
    },
  ];
}

test.each([1n, 2n, 3n])('posts stay true through a run of random actions (seed %s)', async (seed) => {
  const world = await startServices({ seed });
  const uniform = mersenneTwister(seed);
  const pick = (items) => items[Math.floor(uniform() * items.length)];
  const discord = recordingChannels();
  const { posts } = choresOf(world.services, discord.channels);
  const reader = watchedReader(world);
  for (const place of PLACES) await world.as('1', place).changeSetUp({ channel: place, champion: ROLE });
  const actions = actionsIn(world, discord, pick);
  const kinds = new Set();

  for (let step = 0; step < STEPS; step++) {
    await noteUptime(world.services);
    await (async () => pick(actions)())().catch((error) => expect(error).toBeInstanceOf(Refusal));
    for (const ms of [0, MINUTE]) {
      world.now += ms;
      while (await posts());
    }
    for (const row of world.db
      .prepare('SELECT * FROM outbox WHERE message IS NOT NULL AND expired_at IS NULL')
      .all()) {
      const { notice, language } = await readDelivery(reader.services, { ...row, postedAt: row.posted_at });
      if (!notice) continue;
      const { post } = word(wordsFor(language), row.kind, notice);
      const { picture, ...shown } = discord.messages.get(row.message);
      expect({ picture: post.picture, ...shown }, `${row.kind} after step ${step}`).toEqual(post);
      expect(picture?.altText()).toBe(post.picture?.altText());
      kinds.add(row.kind);
    }
    // The role waits for the week's close, half an hour into Monday.
    if (world.now % DAY < 30 * MINUTE) continue;
    const leaders = [...new Set(PLACES)].flatMap((place) =>
      world
        .as('1', place)
        .leaderboard({ by: 'points', period: 'last-week', page: 0 })
        .rows.flatMap(({ rank, player }) => (rank === 1 ? `${place} ${player}` : [])),
    );
    expect([...discord.holders].sort(), `champions after step ${step}`).toEqual(leaders.sort());
  }

  // The bot keeps no digest of what an answer has put on a shared board, so only there can an edit be idle.
  expect(discord.idleEdits.filter(({ needsAudience, picture }) => !(needsAudience && picture))).toEqual([]);
  expect(kinds).toEqual(new Set(Object.keys(POST_KINDS).filter((kind) => kind !== 'crown')));
  // Analyses are read only to find a turning point, which is then stored. Answers keep a shared board true.
  const watched = Object.values(POST_KINDS).flatMap(({ outdatedBy }) => outdatedBy.map(({ table }) => table));
  const unwatched = reader
    .tablesRead()
    .filter((table) => ![...watched, 'outbox', 'analyses', 'shared_boards', 'shared_seats'].includes(table));
  expect([...new Set(unwatched)], 'tables that a wording reads, and that no kind of post watches').toEqual(
    [],
  );
});
