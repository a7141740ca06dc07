import type { DealNumber } from '../../engine/deal-number.ts';
import type { ChallengeView } from '../../play/index.ts';
import { cancelButton, linesMenu, pageButtons, questionRows } from '../buttons.ts';
import { buttonId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, type Button, button, buttonRows, note, type Post } from '../transport/post.ts';
import {
  capitalised,
  dotted,
  lines,
  plural,
  podiumLines,
  resultOf,
  sentences,
  standingsLines,
  timestamp,
  titleOf,
} from '../words.ts';

const ROWS_ON_A_CARD = 5;

const acceptButton = (challenge: ChallengeView): Button =>
  button('Accept', buttonId('accept', challenge), 'good');
const standingsButton = (challenge: ChallengeView): Button =>
  button('Standings', buttonId('standings', challenge));

const rematchButton = ({ id, rivalry }: ChallengeView): Button | undefined =>
  rivalry && button('Rematch', buttonId('rematch', { id, rival: rivalry.rival.player }), 'main');

function headToHead({ rivalry, challenger }: ChallengeView): string | undefined {
  if (!rivalry?.rival.name || !challenger?.name) return undefined;
  const { wins, losses, ties, rival } = rivalry;
  if (wins + losses + ties === 0) return undefined;
  const score = `${safeName(challenger.name)} **${wins}–${losses}** ${safeName(rival.name ?? '')}`;
  return dotted(`Head to head: ${score}`, ties > 0 && plural(ties, 'tie'));
}

function gradeLine({ grade: { verdict, difficulty, fair } }: ChallengeView): string {
  if (difficulty)
    return `${capitalised(difficulty)}, and ${fair ? 'fair: it can be won with no luck' : 'proved winnable'}.`;
  return `This deal ${verdict === 'unwinnable' ? 'cannot be won' : 'may not be winnable'}: join the most cards in suit, then give up.`;
}

function termsOf({ title, closesAt, isClosed, chosen }: ChallengeView): string {
  return lines(
    closesAt !== undefined && chosen && 'Its challenger chose the deal, and so may know it.',
    closesAt !== undefined &&
      (isClosed
        ? `Closed ${timestamp(closesAt, 'f')}.`
        : `Closes ${timestamp(closesAt, 'R')}. The deal’s number and reviews wait until then.`),
    !isClosed &&
      'Accept to play it in private. Wins on a first try with no hint rank first, then fewer rewinds, then time.',
    title.kind === 'deal' && `-# Or play it anywhere: \`/scorpion play deal:${title.deal}\``,
  );
}

export function challengePost(challenge: ChallengeView): Post {
  const { challenger, friend, isDuel, standings } = challenge;
  const who = challenger?.name === undefined ? 'A player' : `**${safeName(challenger.name)}**`;
  const whom = friend ? `<@${friend.player}>` : isDuel ? 'a friend' : 'all comers';
  const description = lines(
    gradeLine(challenge),
    headToHead(challenge),
    standings.played > 0 && `\n${standingsLines(standings, ROWS_ON_A_CARD)}`,
    `\n${termsOf(challenge)}`,
  );
  return {
    content: `⚔️ ${who} challenges ${whom}!`,
    embed: { title: titleOf(challenge.title), description, color: ACCENT },
    rows: buttonRows(!challenge.isClosed && acceptButton(challenge), standingsButton(challenge)),
  };
}

export const unwinnableQuestion = (deal: DealNumber, postAnyway: string): Post => ({
  content: `Deal #${deal} cannot be won, so I have not posted the challenge. On it, players would be ranked by the cards that they join in suit.`,
  rows: questionRows([button('Post anyway', postAnyway)], cancelButton()),
  private: true,
});

export const rematchPosted = (challenge: ChallengeView): Post =>
  note('That rematch has been posted already. Accept it here or on its card.', acceptButton(challenge));

const SEEN_BEFORE = {
  repeat: 'You have played this deal before, so a win would rank behind every first try with no hint.',
  erased: 'You played this deal before you erased your data, so this game would not be in the standings.',
};

export const seenQuestion = (id: string, how: keyof typeof SEEN_BEFORE): Post => ({
  content: SEEN_BEFORE[how],
  rows: questionRows([button('Play anyway', buttonId('acceptAnyway', { id }), 'main')], cancelButton()),
  private: true,
});

export function standingsPost(challenge: ChallengeView, viewer: string): Post {
  const { id, standings, rivalry, challenger, title, isClosed } = challenge;
  const isRival = viewer === challenger?.player || viewer === rivalry?.rival.player;
  const showsLines = title.kind === 'deal' && (isClosed || standings.own);
  return {
    embed: {
      title: `Standings · ${titleOf(title)}`,
      description: lines(
        standingsLines(standings),
        headToHead(challenge),
        isClosed && 'This tournament has closed.',
      ),
      color: ACCENT,
    },
    rows: [
      ...(showsLines ? linesMenu(standings) : []),
      ...buttonRows(
        ...pageButtons(standings, (page) => buttonId('standingsPage', { id, page })),
        isRival && rematchButton(challenge),
      ),
    ],
    private: true,
  };
}

/** A duel's finish, for the other player. Undefined if the viewer's result does not stand. */
export function finishLine(duel: ChallengeView): Post | undefined {
  const { own, finished } = duel.standings;
  if (!own) return undefined;
  const other = [duel.challenger, duel.friend].find(
    (party) => party && party.player !== own.player && !party.removed,
  )?.player;
  return {
    content: sentences(
      `🏁 **${safeName(own.name)}** ${resultOf(own)} on ${titleOf(duel.title)}.`,
      finished > 1 && `Place ${own.rank} of ${finished}.`,
      other && (finished > 1 || duel.isClosed ? `<@${other}>` : `Your turn, <@${other}>.`),
      headToHead(duel) && `\n${headToHead(duel)}`,
    ),
    rows: buttonRows(standingsButton(duel), rematchButton(duel)),
    ping: other,
    needsAudience: true,
  };
}

export const resultsId = (challenge: ChallengeView): string => buttonId('results', challenge);

export function podiumPost(challenge: ChallengeView): Post {
  const { standings, challenger, title } = challenge;
  const results =
    podiumLines(standings) || (standings.finished > 0 ? standingsLines(standings, 3) : 'Nobody finished it.');
  return {
    content: `🏁 ${challenger?.name === undefined ? 'A' : `**${safeName(challenger.name)}**’s`} tournament has closed.`,
    embed: {
      title: titleOf(title),
      description: lines(results, `-# ${standings.played} played. Reviews are open now.`),
      color: ACCENT,
    },
    rows: buttonRows(button('Standings', resultsId(challenge))),
  };
}
