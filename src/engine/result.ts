/** What a parser gives: the value, or a sentence that says what is wrong with the text. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });
export const reject = (reason: string): Result<never> => ({ ok: false, reason });

/** For text that the program wrote itself, where a failure is a fault. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
