import type { RunView } from './view.js';

/** The loop's final text where that is what it was run for, as with a review or a report. */
export function productOf({ nodes, output, status, baseTree, tree }: RunView): string | undefined {
  const roles = new Set(nodes.map(({ role }) => role));
  const textIsTheResult =
    !roles.has('executor') ||
    roles.has('synthesizer') ||
    (status === 'verified' && tree === baseTree);
  const hasEnded = status === 'verified' || status === 'halted';
  return textIsTheResult && hasEnded && output ? output : undefined;
}
