import { type LessonStep, lessonAt, type Player, type Way } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { dayGameId, startButton, todayButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { moveLabel } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, buttonRows, type Post } from '../message/post.ts';
import { lockMarks, whyText } from '../message/reasons.ts';
import { lines, smallPrint } from '../message/text.ts';

function wayButton(words: Words, { by, to }: Way): Button {
  const id = buttonId('learnStep', { step: to });
  if (by === 'next') return button(words.common.next, id, 'good');
  if (by === 'why') return button(words.reasons.why, id, 'main');
  if (by === 'undo' || by === 'finish') return button(words.board.buttons[by], id, 'good');
  return button(moveLabel(words, by), id, 'main');
}

function onwardButtons(words: Words, player: Player): Button[] {
  const [game] = player.openGames();
  const next = player.nextToday();
  const onward = game
    ? button(words.lesson.backToGame, buttonId('resume', game), 'main')
    : next
      ? button(words.today.next[next], dayGameId(next), 'main')
      : startButton(words);
  return [onward, todayButton(words)];
}

export function lessonPost(words: Words, player: Player, step: LessonStep): Post {
  const { part, parts, table, lock, ways } = lessonAt(step);
  const preferences = player.preferences();
  const moves = ways.flatMap(({ by }) => (typeof by === 'object' ? by : []));
  const scene: Scene = {
    ...table,
    noReserve: true,
    frozen: moves.length === 0,
    ...(moves.length === 1 && { moved: [], focus: { kind: 'picked', moves } }),
    ...lockMarks(lock),
  };
  const text = lines(
    smallPrint(words.lesson.heading({ part, parts })),
    step === 'links' && lock && whyText(words, lock),
    words.lesson.steps[step],
  );
  return {
    ...illustrated(text, boardPicture(words, scene, preferences), preferences),
    rows: buttonRows(
      ...(ways.length > 0 ? ways.map((way) => wayButton(words, way)) : onwardButtons(words, player)),
    ),
    private: true,
  };
}
