export const IS_WINDOWS = process.platform === 'win32';

/** Windows has no signals. There `kill` ends a process at once, so it closes nothing and gives no exit code. */
export const CAN_STOP_CLEANLY = !IS_WINDOWS;
