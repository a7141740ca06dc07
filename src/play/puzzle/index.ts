import { excuseLesson } from './lesson-time.ts';
import { puzzleMove } from './moves.ts';
import { puzzle, puzzleAsSet } from './puzzle-view.ts';
import { currentPuzzle, newPuzzle, numberedPuzzle } from './start.ts';

export { isPuzzleNumber, levelOf, PUZZLE_LEVELS, type PuzzleLevel } from '../../engine/puzzle.ts';
export { LESSON_STEPS, type LessonStep, lessonAt, type Way } from './lesson.ts';
export type { PuzzleGain, PuzzleTurn } from './moves.ts';
export type { Miss, PuzzleView } from './puzzle-view.ts';

export default { excuseLesson, newPuzzle, currentPuzzle, numberedPuzzle, puzzle, puzzleAsSet, puzzleMove };
