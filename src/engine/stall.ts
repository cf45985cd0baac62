import type { Feedback } from './result.js';
import type { RunState } from './state.js';

/** What differs between two runs of a command that fails in the same way. */
const NOISE = [
  /\d{4}-\d\d-\d\d[T ]\d\d[:_]\d\d[:_]\d\d[\d._]*Z?|\b\d\d:\d\d:\d\d(\.\d+)?/g,
  /\bduration(_ms)?\W{1,3}[\d.]+/gi,
  /\b\d+(\.\d+)? ?([nµum]?s|m(in)?|(milli)?sec(ond)?s?)\b/g,
  /(\/private)?\/(tmp|var\/tmp|var\/folders)\/[^\s'":)]+|\/_temp\/[^\s'":)]+/g,
  /\b0x[0-9a-f]{6,}\b/gi,
  /\b(localhost|127\.0\.0\.1|\[?::1\]?):\d+/g,
  /\b(pid|node|seed)[ :=]+\d+/gi,
  /\b\d+ bytes left out/g,
];

export function failureSignature(failures: readonly Feedback[]): string {
  const quiet = (text: string): string =>
    NOISE.reduce((rest, noise) => rest.replace(noise, ''), text);
  // Parallel test runners report in any order.
  const lines = failures.flatMap(({ from, text }) =>
    quiet(text)
      .split('\n')
      .map((line) => `${from}:${line.replace(/\(\)|[\s=]+/g, '')}`),
  );
  return [...new Set(lines)].sort().join('\n');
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
