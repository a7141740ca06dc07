/** The worker is of this file's kind: built JavaScript, or TypeScript, which needs tsx. */
export function workerEntry(name: string, beside: string): { filename: string; execArgv: string[] } {
  const extension = import.meta.url.slice(-'.ts'.length);
  const filename = new URL(`${name}${extension}`, beside).href;
  if (extension !== '.ts') return { filename, execArgv: [] };
  // A plain `--import tsx` would load the worker as CommonJS, where the search runs at a third of the speed.
  const hook = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return { filename, execArgv: ['--import', `data:text/javascript,${encodeURIComponent(hook)}`] };
}
