// A small crowd that does all that takes memory: boards in each theme, hints, films, cards and reviews.
import { setTimeout as sleep } from 'node:timers/promises';
import { buttonId } from '../../src/discord/message/custom-id.ts';
import { formatMove } from '../../src/engine/notation.ts';
import type { Actor, Message, Outcome, StandIn } from '../../src/stand-in/stand-in.ts';
import { en } from '../../src/words/en/index.ts';
import { crowd, refOf, type Solved, solvedDeals } from './load.ts';

const PLAYERS = 12;
/** Each player waits this long between taps, which makes about as many as 300 people would. */
const THINKING_MS = 100;
/** A review takes seconds of search, so only one win in so many asks for it. */
const REVIEW_EVERY = 12;
const HINT_EVERY = 5;
/** Each theme has sprites of its own, so three players choose the three that are not the default. */
const THEMES = [['fourColour'], ['highContrast'], ['fourColour', 'highContrast']] as const;

type Seen = Record<'interactions' | 'films' | 'full-colour stills' | 'reviews', number>;

const controlOf = (message: Message, name: string) =>
  message.components
    .flatMap((row) => row.components)
    .find(({ custom_id }) => custom_id?.includes(`:${name}`));

/** Plays whole games until the bot has answered that many interactions, and says what they came to. */
export async function playMixed(discord: StandIn, interactions: number): Promise<Seen> {
  const seen: Seen = { interactions: 0, films: 0, 'full-colour stills': 0, reviews: 0 };

  async function answerTo(sent: Promise<Outcome>): Promise<Message> {
    const { message } = await sent;
    if (!message || message.content === en.transport.fault) throw new Error('An interaction failed.');
    const file = message.attachments[0]?.filename ?? 'board.png';
    seen.interactions++;
    if (file.endsWith('.gif')) seen.films++;
    else if (file !== 'board.png') seen['full-colour stills']++;
    await sleep(THINKING_MS);
    return message;
  }

  const press = (actor: Actor, message: Message, name: string): Promise<Message> =>
    answerTo(discord.click(actor, message, controlOf(message, name)?.custom_id ?? ''));

  async function win(actor: Actor, { deal, line }: Solved, wantsHint: boolean): Promise<Message> {
    let board = await answerTo(discord.command(actor, 'scorpion play', { deal }));
    if (wantsHint)
      board = await answerTo(
        discord.click(actor, board, buttonId('hint', { ...refOf(board), agreed: true })),
      );
    for (const move of line) {
      if (JSON.stringify(board.components).includes(`"${en.board.buttons.finish}"`))
        return press(actor, board, 'autoplay');
      const id = buttonId('move', { ...refOf(board), move: formatMove(move) });
      board = await answerTo(discord.click(actor, board, id));
    }
    return board;
  }

  const deals = solvedDeals(200);
  let games = 0;
  await Promise.all(
    crowd(PLAYERS).map(async (member, index) => {
      const actor = { ...member, user: { ...member.user, avatar: `face${index}` } };
      // Staggered, so that the games do not all end at once.
      await sleep(3 * index * THINKING_MS);
      for (const name of THEMES[index] ?? []) {
        const settings = await answerTo(discord.command(actor, 'scorpion settings'));
        await answerTo(discord.click(actor, settings, buttonId('setting', { name, on: true })));
      }
      while (seen.interactions < interactions) {
        const game = games++;
        const won = await win(actor, deals[game % deals.length] as Solved, game % HINT_EVERY === 0);
        for (const command of ['leaderboard', 'stats'])
          await answerTo(discord.command(actor, `scorpion ${command}`));
        if (game % REVIEW_EVERY > 0) continue;
        const { id } = await press(actor, won, 'review');
        while (discord.message(id)?.content === en.review.coming) await sleep(THINKING_MS);
        seen.reviews++;
      }
    }),
  );
  return seen;
}
