// What the benchmarks of the solver and the coach share.

export function report(figure: string, target: string, met: boolean): void {
  console.log(`${figure} (target: ${target}) ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;

/** Makes requests one after another, and reports how long they waited. */
export async function reportWaits(
  name: string,
  count: number,
  ask: (index: number) => Promise<unknown>,
): Promise<void> {
  const waits: number[] = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    await ask(index);
    waits.push(performance.now() - start);
  }
  const [median, p99] = [quantile(waits, 0.5), quantile(waits, 0.99)];
  report(`${name}: median ${median.toFixed(0)} ms, p99 ${p99.toFixed(0)} ms`, 'p99 under 500', p99 < 500);
}
