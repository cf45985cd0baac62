import type { JobEnd } from '../../engine/events.js';
import { isDropped, type Outcome } from './outcome.js';

/** Ends a node that left `tree` behind: in the workspace, or with `mergeFrom` in its own checkout. */
export function endWriter(
  node: string,
  outcome: Outcome,
  tree: string,
  mergeFrom?: string,
): JobEnd {
  if (!isDropped(outcome)) {
    return { type: 'node-finished', node, result: { ...outcome, tree, mergeFrom } };
  }
  const { stop, crowded } = outcome;
  return {
    type: 'job-dropped',
    job: { kind: 'node', node },
    stop,
    crowded,
    tree: mergeFrom ? undefined : tree,
  };
}
