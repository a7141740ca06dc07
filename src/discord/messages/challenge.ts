import type { DealNumber } from '../../engine/deal-number.ts';
import type { Challenge, Game } from '../../play/records.ts';
import type { ChallengeReport } from '../../play/rivalry.ts';
import { buttonId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, type Button, button, buttonRows, note, type Post } from '../transport/post.ts';
import { capitalised, dotted, lines, plural, resultOf, sentences, standingsLines } from './words.ts';

const standingsButton = (challenge: Challenge): Button =>
  button('Standings', buttonId('standings', challenge));

const rematchButton = ({ challenge, rivalry }: ChallengeReport): Button | undefined =>
  rivalry && button('Rematch', buttonId('rematch', { id: challenge.id, rival: rivalry.rival }), 'main');

function recordOf({ rivalry, names }: ChallengeReport): string | undefined {
  if (!rivalry || !names.challenger || !names.rival) return undefined;
  const { wins, losses, ties } = rivalry;
  if (wins + losses + ties === 0) return undefined;
  const score = `${safeName(names.challenger)} **${wins}–${losses}** ${safeName(names.rival)}`;
  return dotted(`Head to head: ${score}`, ties > 0 && plural(ties, 'tie'));
}

const gradeOf = ({ verdict, difficulty }: Challenge): string =>
  difficulty
    ? `${capitalised(difficulty)}, and proved winnable.`
    : `This deal ${verdict === 'unwinnable' ? 'cannot be won' : 'may not be winnable'}: join the most cards in suit, then give up.`;

/** `game` is the challenger's own on that deal, if the challenge came from it. */
export function challengeCard(name: string, report: ChallengeReport, game?: Game): Post {
  const { challenge } = report;
  const description = lines(
    gradeOf(challenge),
    game && game.status !== 'open' && `**To beat:** ${safeName(name)} ${resultOf(game)}.`,
    recordOf(report),
    '\nAccept to play it in private. A win without hints ranks first, then fewer rewinds, then time.',
    `\nTo play it in another server or a DM:\n\`/scorpion play deal:${challenge.deal}\``,
  );
  return {
    content: `⚔️ **${safeName(name)}** challenges ${challenge.friend ? `<@${challenge.friend}>` : 'all comers'}!`,
    embed: { title: `Deal #${challenge.deal}`, description, color: ACCENT },
    rows: buttonRows(button('Accept', buttonId('accept', challenge), 'good'), standingsButton(challenge)),
    ping: challenge.friend ?? undefined,
  };
}

export const unwinnableQuestion = (deal: DealNumber, postAnyway: string): Post =>
  note(
    `Deal #${deal} cannot be won, so I have not posted the challenge. On it, players would be ranked by the cards that they join in suit.`,
    button('Post anyway', postAnyway),
  );

export function challengeStandings(report: ChallengeReport, viewer: string): Post {
  const { challenge, standings, rivalry } = report;
  const isRival = viewer === challenge.challenger || viewer === rivalry?.rival;
  return {
    embed: {
      title: `Standings · Deal #${challenge.deal}`,
      description: lines(standingsLines(standings, viewer), recordOf(report)),
      color: ACCENT,
    },
    rows: buttonRows(isRival && rematchButton(report)),
    private: true,
  };
}

export function finishLine(name: string, game: Game, report: ChallengeReport): Post {
  const { challenge, standings } = report;
  const ping = challenge.challenger === game.player ? undefined : (challenge.challenger ?? undefined);
  const own = standings.finished.find(({ player }) => player === game.player);
  const field = standings.finished.length;
  return {
    content: sentences(
      `🏁 **${safeName(name)}** ${resultOf(game)} on ${ping ? `<@${ping}>’s` : 'the'} challenge, Deal #${challenge.deal}.`,
      own && field > 1 && `Place ${own.rank} of ${field}.`,
      recordOf(report),
    ),
    rows: buttonRows(standingsButton(challenge), rematchButton(report)),
    ping,
  };
}
