export type { SetUp, SetUpTrouble, Trouble } from '../../store/set-ups.ts';
export type { EndedSeason, Season } from './admin.ts';
export { season, setRemoved, startSeason, undoSeason } from './admin.ts';
export { serverLanguage } from './language.ts';
export type { Ruling } from './rulings.ts';
export type { SetUpReport } from './set-up.ts';
export {
  changeSetUp,
  checkSetUp,
  newTroubles,
  noteTroublesTold,
  reportPingTrouble,
  retrySetUp,
  setUp,
  setUpReport,
} from './set-up.ts';
export type { ListedWin, WinList } from './voids.ts';
export { rankedWins, setVoided } from './voids.ts';
