import { trackPost } from '../core/tracking.ts';
import { season, setRemoved, startSeason, undoSeason } from './admin.ts';
import { serverLanguage } from './language.ts';
import {
  changeSetUp,
  checkSetUp,
  home,
  reportPingTrouble,
  retrySetUp,
  setUp,
  takeNewTroubles,
} from './set-up.ts';
import { rankedWins, setVoided } from './voids.ts';

export type { SetUp, SetUpTrouble, Trouble } from '../../store/set-ups.ts';
export type { TrackedPost } from '../core/tracking.ts';
export type { EndedSeason, Season } from './admin.ts';
export type { SetUpReport } from './set-up.ts';
export type { ListedWin, WinList } from './voids.ts';

export default {
  season,
  startSeason,
  undoSeason,
  setRemoved,
  rankedWins,
  setVoided,
  home,
  setUp,
  checkSetUp,
  changeSetUp,
  retrySetUp,
  reportPingTrouble,
  takeNewTroubles,
  serverLanguage,
  trackPost,
};
