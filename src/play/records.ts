// The stored records that the layers above may see.
export type {
  Attempt,
  Challenge,
  DifficultyChoice,
  Entry,
  Game,
  GradedDeal,
  Preferences,
  Score,
} from '../store/records.ts';
export { DMS } from '../store/records.ts';
