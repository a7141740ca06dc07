export type { PuzzleLevel } from '../../engine/puzzle.ts';
export type { LessonStep, Way } from './lesson.ts';
export { excuseLesson } from './lesson-time.ts';
export type { PuzzleGain, PuzzleTurn } from './moves.ts';
export { puzzleMove } from './moves.ts';
export type { Miss, PuzzleView } from './puzzle-view.ts';
export { puzzle, puzzleAsSet } from './puzzle-view.ts';
export { currentPuzzle, newPuzzle, numberedPuzzle } from './start.ts';
