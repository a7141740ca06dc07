// Over random play with faults and restarts, each announcement arrives exactly once, where its audience can see
// it, and says what Standings says. The model here knows nothing of the outbox: it only watches who finished.
import { expect, test } from 'vitest';
import { choresOf } from '../../src/app/chores.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { ELSEWHERE, GROUP_DM, having, newsFor } from '../support/duels.ts';
import { controlsOf, namesOf, textOf } from '../support/player.ts';
import { winByLastTap } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const STEPS = 45;
/** The bot posts by itself in the first two, and only by answering in the others. */
const CHANNELS = [
  {},
  { channelId: '102' },
  GROUP_DM,
  { guildId: '300', channelId: '301', userInstall: true },
];
const { challenge: said } = words;

const fieldOf = (message, control) =>
  controlsOf(message)
    .find(({ custom_id }) => custom_id.startsWith(`v1:${control}:`))
    ?.custom_id.split(':')[2];

class Model {
  challenges = [];
  seasons = [];

  constructor(rig, pick) {
    Object.assign(this, { rig, pick, players: ['Ann', 'Bob', 'Cyd'].map((name) => rig.player(name)) });
  }

  isClosed = ({ closesAt }) => this.rig.now >= closesAt;

  async challenge() {
    const { rig, pick, players } = this;
    const [where, host, closes] = [pick(CHANNELS), pick(players), pick([undefined, undefined, 'hour'])];
    const friend = closes && pick([true, false]) ? undefined : pick(players.filter((each) => each !== host));
    const options = { difficulty: 'easy', ...(friend && { friend: friend.user }), ...(closes && { closes }) };
    const post = await host.at(where).run('challenge', options);
    const closesAt = closes ? rig.now + HOUR : Infinity;
    const toPlay = friend ? [host, friend] : [...players];
    const id = fieldOf(post, 'accept');
    this.challenges.push({ id, where, post, closesAt, isDuel: !!friend, host, friend, toPlay, finishes: [] });
  }

  async finish() {
    const { rig, pick } = this;
    const challenge = pick(this.challenges.filter((each) => each.toPlay.length > 0 && !this.isClosed(each)));
    if (!challenge) return;
    const who = pick(challenge.toPlay);
    challenge.toPlay = challenge.toPlay.filter((each) => each !== who);
    const isGuest = pick([true, false, false]);
    const player = who.at(isGuest ? ELSEWHERE : challenge.where);
    const board = isGuest
      ? await player.press(await player.run('play', { deal: challenge.post.content }), 'acceptAnyway')
      : await player.press(challenge.post, 'accept');
    const isWon = pick([true, false]);
    await (isWon ? winByLastTap(rig, player, board) : player.giveUp(board));
    challenge.finishes.push({ who, isGuest, at: rig.now });
  }

  async endSeason() {
    const where = this.pick(CHANNELS.filter((each) => each !== GROUP_DM));
    const admin = this.rig.admin('Admin', where);
    await admin.press(await admin.admin('season'), 'startSeason');
    this.seasons.push(where);
  }
}

/** A follow-up that fails after Discord took it is left out: it has no nonce, and a DM has no history to search. */
function actionsOf(rig, model, pick) {
  const restart = () => {
    rig.chores.posts = choresOf(rig.services, rig.bot.channels).posts;
  };
  const killAfterClaim = async (player = pick(model.players), { actor } = player.at(pick(CHANNELS))) => {
    const killed = rig.as(
      player.user.id,
      actor.guildId ?? 'dm',
      player.user.name,
      undefined,
      actor.channelId,
    );
    await Promise.all([killed.claimAnnouncement(), killed.claimNews()]);
    restart();
  };
  const failing = (route, fault) => async () => {
    rig.discord.failNext(route, fault);
    await model.finish();
    await rig.pass();
    rig.discord.clearFaults();
  };
  return [
    () => model.challenge(),
    () => model.challenge(),
    () => model.challenge(),
    () => model.finish(),
    () => model.finish(),
    () => model.finish(),
    () => model.endSeason(),
    failing('followUp', { status: 500, times: 9 }),
    failing('channelPost', { status: 500, applied: true }),
    failing('channelPost', { status: 429, retryAfterMs: 1 }),
    failing('channelPost', { status: 403, code: 50013 }),
    killAfterClaim,
    restart,
    () => rig.pass(pick([0, MINUTE, HOUR])),
  ];
}

/** Lets every deadline pass, and has each player use the bot in each channel until it has nothing left to say. */
async function drain(rig, players) {
  await rig.pass(2 * HOUR);
  const count = () => CHANNELS.flatMap((where) => rig.discord.messages(players[0].at(where).actor)).length;
  for (const where of CHANNELS)
    for (let before = -Infinity; count() > before + 1; await rig.pass()) {
      before = count();
      await players[0].at(where).run('help');
    }
  for (const player of players) while ((await newsFor(rig, player)).length > 0);
  await rig.pass(MINUTE);
}

test.each([1n, 2n, 3n])(
  'every announcement arrives exactly once, and agrees with Standings (seed %s)',
  async (seed) => {
    const rig = await startRig({ seed, refusals: [50013] });
    const uniform = mersenneTwister(seed);
    const pick = (items) => items[Math.floor(uniform() * items.length)];
    const model = new Model(rig, pick);
    const actions = actionsOf(rig, model, pick);
    for (let step = 0; step < STEPS; step++) {
      rig.now += SECOND;
      await pick(actions)();
      await rig.bot.idle();
    }
    await drain(rig, model.players);

    const seenBy = (player, where) => rig.discord.messages(player.at(where).actor);
    const onlooker = rig.player();
    const everywhere = [...CHANNELS, ELSEWHERE];
    const about = (id, messages, control) => messages.filter((each) => fieldOf(each, control) === id);
    let scoresChecked = 0;
    for (const { id, where, post, closesAt, isDuel, host, friend, finishes } of model.challenges) {
      const inPublic = (control, channels = everywhere) =>
        about(
          id,
          channels.flatMap((each) => having(seenBy(onlooker, each), control)),
          control,
        );
      const news = (player) =>
        about(
          id,
          everywhere.flatMap((each) => seenBy(player, each)),
          'standings',
        ).filter(({ content }) => content.startsWith('📬'));
      const isDecided = isDuel && finishes.length === 2;
      const canReachPost = ({ isGuest }) => !isGuest || !where.userInstall;
      const isOwed = isDecided ? canReachPost(finishes[1]) : closesAt < Infinity && finishes.length > 0;
      const ends = inPublic('results');
      expect([ends.length, inPublic('results', [where]).length], id).toEqual([+isOwed, +isOwed]);
      if (isDuel) expect(inPublic('finished').length).toBeLessThanOrEqual(Math.min(1, finishes.length));
      if (isDuel && finishes.length === 1)
        expect(inPublic('finished', [where])).toHaveLength(+canReachPost(finishes[0]));

      const standings = await host.at(where).press(post, 'standings');
      const lead = /[🏆🤝⏰][^<\n]*[^<\s]/u;
      for (const end of ends) if (isDuel) expect(standings.content).toContain(lead.exec(end.content)[0]);
      if (!isDuel && closesAt < Infinity) {
        for (const { who } of finishes.filter(({ isGuest }) => isGuest))
          expect(news(who).filter(({ content }) => content.includes(said.hasClosed))).toHaveLength(1);
        if (finishes.length > 1)
          expect(ends[0].content).toContain(
            lead.exec(standings.content)?.[0] ?? words.results.lead.over.nobody,
          );
      }
      if (!isDecided) continue;
      // Whoever finished first has waited for the result. They are pinged under the post, or told where they are.
      const [first] = finishes;
      if (isOwed) expect(ends[0].content).toContain(first.who.user.id);
      const verdicts = news(first.who).filter(({ content }) =>
        content.includes(lead.exec(standings.content)[0]),
      );
      expect(verdicts, id).toHaveLength(+(first.isGuest || !isOwed));

      // The score counts every challenge that both finished, so only their latest result has the score of today.
      const lastFinishOfBoth = (each) => {
        const theirs = each.finishes.filter(({ who }) => who === host || who === friend);
        return theirs.length === 2 ? theirs[1].at : 0;
      };
      if (model.challenges.some((each) => lastFinishOfBoth(each) > finishes[1].at)) continue;
      const score = standings.content.split('\n').find((line) => /\d–\d/.test(line));
      expect(textOf(ends[0] ?? verdicts[0])).toContain(plain(score));
      scoresChecked++;
    }
    for (const where of CHANNELS) {
      const posts = seenBy(onlooker, where).filter((each) => namesOf(each).includes('page'));
      expect(posts).toHaveLength(model.seasons.filter((each) => each === where).length);
    }
    expect(scoresChecked).toBeGreaterThan(0);
  },
);
