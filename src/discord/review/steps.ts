// The pages of a review that show a board.
import { isWon } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { Loss, ReviewView, Turn } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import { caption, illustrated, type Tone } from '../board/picture.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, buttonRows, type Post } from '../transport/post.ts';
import { capitalised, dotted, lines, moveWords, newsOf, sentences } from '../words.ts';
import { goButton, lessonButtons, reviewHeading } from './navigation.ts';
import { callWords, lockWords, oddsWords } from './reasons.ts';

interface Page {
  readonly where: string;
  readonly story: string;
  readonly tone?: Tone;
  readonly marks?: Pick<Scene, 'focus' | 'lock' | 'moved'>;
}

const CALLS: Partial<Record<Turn['call'], string>> = {
  mistake: '**That lost the game: a mistake.**',
  'bad-luck': '**That lost the game: bad luck.**',
  lucky: '**That was lucky.**',
  'already-lost': 'The game was already lost.',
};

const latestNews = ({ latest }: ReviewView): string => (latest ? newsOf([latest]) : '');

function gamePage(review: ReviewView): Page {
  const { spot, lastStep, analysis } = review;
  const turn = analysis.journey[spot.step - 1];
  if (!turn) return { where: 'the opening layout', story: 'No move made yet.' };
  const story = lines(
    sentences(turn.rewound && `⏪ Rewound to before move ${turn.cursor + 1}.`, latestNews(review)),
    sentences(CALLS[turn.call], turn.choice && turn.call !== 'already-lost' && oddsWords(turn)),
  );
  const where =
    turn.cursor + 1 === spot.step
      ? `after move ${spot.step} of ${lastStep}`
      : `after move ${turn.cursor + 1} (step ${spot.step} of ${lastStep})`;
  return { where, story, tone: turn.verdict === 'unwinnable' ? 'loss' : 'plain' };
}

const lossPage = (loss: Loss): Page => ({
  where: `before move ${loss.cursor + 1}`,
  story: lines(callWords(loss), oddsWords(loss)),
  tone: 'loss',
  marks: { focus: { kind: 'mistake', moves: [loss.move] } },
});

function whyPage(review: ReviewView, { reason, cursor }: Loss): Page {
  const { spot, lastStep } = review;
  const lock = spot.step === lastStep && reason;
  return {
    where: spot.step === 0 ? `after move ${cursor + 1}` : `example, step ${spot.step} of ${lastStep}`,
    story: lines(
      lock ? `**${capitalised(lockWords(lock))}**` : latestNews(review),
      lastStep > 0 &&
        `-# This is one example of how play goes on after move ${cursor + 1}. Every other way is lost too.`,
    ),
    tone: 'loss',
    marks: lock ? { lock: lock.cards, moved: [] } : undefined,
  };
}

function winPage(review: ReviewView, line: readonly Move[]): Page {
  const { step } = review.spot;
  const next = line[step];
  return {
    where: `a winning line, ${step} of ${line.length} moves`,
    story: next
      ? sentences(
          step > 0 && latestNews(review),
          step > 0 ? `Next: ${moveWords(next)}.` : `The win was there with ${moveWords(next)}.`,
        )
      : 'That wins the game.',
    tone: 'hint',
    marks: next && { focus: { kind: 'hint', moves: [next] } },
  };
}

function pageOf(review: ReviewView): Page {
  const { spot, analysis } = review;
  const loss = analysis.losses[spot.loss];
  if (spot.track === 'finish') return winPage(review, analysis.finish ?? []);
  if (!loss || spot.track === 'game') return gamePage(review);
  if (spot.track === 'win') return winPage(review, loss.win);
  return spot.track === 'why' ? whyPage(review, loss) : lossPage(loss);
}

export function stepPost(review: ReviewView): Post {
  const { game, spot, lastStep, table, preferences } = review;
  const { where, story, tone, marks } = pageOf(review);
  const step = (name: string, label: string, to: number) =>
    lastStep > 0 && goButton(review, name, label, { step: Math.max(0, Math.min(to, lastStep)) });
  const scene = { ...table, ...marks, frozen: true };
  return {
    ...illustrated(dotted(reviewHeading(review), where), { scene, theme: preferences }, preferences),
    ...caption(story, tone),
    rows: [
      ...buttonRows(...lessonButtons(review)),
      ...buttonRows(
        goButton(review, 'chart', 'Chart', { track: 'chart', step: 0 }),
        !isWon(table.view) && button('Try from here', buttonId('practise', { id: game.id, ...spot }), 'main'),
      ),
      ...buttonRows(
        step('start', 'Start', 0),
        step('previous', 'Back', spot.step - 1),
        step('next', 'Next', spot.step + 1),
        step('end', 'End', lastStep),
      ),
    ],
    private: true,
  };
}
