import { unique } from '../../values/lists.js';
import type { Feedback } from '../result.js';
import type { RunState } from '../state.js';

/** What differs between two runs of a command that fails in the same way. */
const NOISE = {
  timestamps: /\d{4}-\d\d-\d\d[T ]\d\d[:_]\d\d[:_]\d\d[\d._]*Z?|\b\d\d:\d\d:\d\d(\.\d+)?/g,
  labelledDurations: /\bduration(_ms)?\W{1,3}[\d.]+/gi,
  durations: /\b\d+(\.\d+)? ?([nµum]?s|m(in)?|(milli)?sec(ond)?s?)\b/g,
  temporaryPaths: /(\/private)?\/(tmp|var\/tmp|var\/folders)\/[^\s'":)]+|\/_temp\/[^\s'":)]+/g,
  addresses: /\b0x[0-9a-f]{6,}\b/gi,
  ports: /\b(localhost|127\.0\.0\.1|\[?::1\]?):\d+/g,
  processIdsAndSeeds: /\b(pid|node|seed)[ :=]+\d+/gi,
  omissions: /\b\d+ bytes left out/g,
};

export function failureSignature(failures: readonly Feedback[]): string {
  const withoutNoise = (text: string): string =>
    Object.values(NOISE).reduce((rest, noise) => rest.replace(noise, ''), text);
  // Parallel test runners report in any order.
  const lines = failures.flatMap(({ from, text }) =>
    withoutNoise(text)
      .split('\n')
      .map((line) => `${from}:${line.replace(/\(\)|[\s=]+/g, '')}`),
  );
  return unique(lines).sort().join('\n');
}

/** How many iterations in a row, since the last re-plan and counting this one, have failed like this. */
export function identicalFailures(state: RunState, failures: readonly Feedback[]): number {
  const signature = failureSignature(failures);
  const lastDifferent = state.attempts.findLastIndex(
    (attempt) =>
      attempt.iteration < state.replannedAt || failureSignature(attempt.failures) !== signature,
  );
  return state.attempts.length - lastDifferent;
}
