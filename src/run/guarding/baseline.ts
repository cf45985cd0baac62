import type { JobEnd } from '../../engine/events.js';
import type { Run } from '../run.js';

/** The path guards measure from the run's first tree, which its first event has recorded. */
export function takeBaseline(run: Run): Promise<JobEnd> {
  return Promise.resolve({
    type: 'baseline-taken',
    baseline: run.store(JSON.stringify({ tree: run.state.tree })),
  });
}
