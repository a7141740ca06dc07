export type { PuzzleLevel } from '../../engine/puzzle.ts';
export type { FiveResult } from '../../store/fives.ts';
export type { FiveView, JoinedFive } from './five.ts';
export {
  explainFiveMiss,
  fiveMove,
  fiveNext,
  isNewToScorpion,
  joinFive,
  latestFive,
  showFiveMove,
} from './five.ts';
export type { FiveReport } from './five-report.ts';
export { fiveReport } from './five-report.ts';
export type { LessonStep, Way } from './lesson.ts';
export { excuseLesson } from './lesson-time.ts';
export type { PuzzleGain, PuzzleTurn } from './moves.ts';
export { explainPuzzleMiss, puzzleMove, showPuzzleMove } from './moves.ts';
export type { Miss, PuzzleTable, PuzzleView } from './puzzle-view.ts';
export { puzzle, puzzleAsSet } from './puzzle-view.ts';
export { currentPuzzle, nextPuzzle, numberedPuzzle } from './start.ts';
