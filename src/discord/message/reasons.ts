import type { Link, Lock } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Words } from '../../words/index.ts';
import { sentences } from './text.ts';

export function linkText({ reasons }: Words, link: Link): string {
  const card = cardText(link.card);
  if (link.kind === 'king') {
    const king = { card, blocker: cardText(link.blocker) };
    if (!link.needs) return (link.atBase ? reasons.baseKing : reasons.king)(king);
    return (link.atBase ? reasons.baseKingCovered : reasons.kingCovered)({
      ...king,
      needs: cardText(link.needs),
    });
  }
  const need = { card, needs: cardText(link.needs) };
  if (link.kind === 'unseen') return reasons.unseen(need);
  if (link.kind === 'covered') {
    return link.cover === link.card
      ? reasons.coveredBySelf(need)
      : reasons.covered({ ...need, cover: cardText(link.cover) });
  }
  return link.carriers.every((carrier) => carrier === link.needs)
    ? reasons.carriedAlone(need)
    : reasons.carried({ ...need, carriers: link.carriers.map(cardText) });
}

/** Why a position cannot be won, in one to three short sentences. */
export function lockText(words: Words, { kind, links, cards }: Lock): string {
  const { reasons } = words;
  if (kind === 'chain') return sentences(...links.map((link) => linkText(words, link)));
  if (kind === 'circle') return reasons.circle({ count: links.length });
  return kind === 'sealed'
    ? reasons.sealed({ cards: cards.map(cardText) })
    : reasons.noColumn({ card: cardText(links[0].card) });
}
