import { season, setRemoved, startSeason, undoSeason } from './admin.ts';
import { serverLanguage } from './language.ts';
import {
  changeSetUp,
  checkSetUp,
  reportPingTrouble,
  retrySetUp,
  setUp,
  setUpReport,
  takeNewTroubles,
} from './set-up.ts';
import { rankedWins, setVoided } from './voids.ts';

export type { SetUp, SetUpTrouble, Trouble } from '../../store/set-ups.ts';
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
  setUpReport,
  setUp,
  checkSetUp,
  changeSetUp,
  retrySetUp,
  reportPingTrouble,
  takeNewTroubles,
  serverLanguage,
};
