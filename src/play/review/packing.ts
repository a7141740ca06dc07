// Packs an analysis for storage. The moves are left out, since the game has them already, and the rest is
// compressed.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Move } from '../../engine/rules.ts';
import { ANALYSIS_VERSION, type Analysis, type Turn } from '../../solver/findings.ts';
import { journeyOf } from '../../solver/lines.ts';
import type { StoredAnalysis } from '../../store/analyses.ts';

interface Packed extends Omit<Analysis, 'journey'> {
  readonly journey: readonly Pick<Turn, 'rating' | 'choice'>[];
}

/** The default quality saves a tenth more, and takes twenty times as long. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export function pack(analysis: Analysis): StoredAnalysis {
  const { version, traps } = analysis;
  const journey = analysis.journey.map(({ rating, choice }) => ({ rating, choice }));
  const json = JSON.stringify({ ...analysis, journey } satisfies Packed);
  return { version, traps, packed: brotliCompressSync(json, QUICKLY) };
}

/** Gives nothing for an analysis of another version, which has to be made again. */
export function unpack(bytes: Buffer, lines: readonly (readonly Move[])[]): Analysis | undefined {
  const packed: Packed = JSON.parse(brotliDecompressSync(bytes).toString());
  if (packed.version !== ANALYSIS_VERSION) return undefined;
  const journey = journeyOf(lines).map((played, index) => ({ ...played, ...packed.journey[index] }) as Turn);
  return { ...packed, journey };
}
