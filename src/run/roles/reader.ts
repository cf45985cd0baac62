import type { JobEnd } from '../../engine/events.js';
import { placeIn, type RunState } from '../../engine/state.js';
import { callsAgent, isCheck, type LoopNode } from '../../loopfile/node.js';
import { shortList } from '../../text/format.js';
import { pathsOf, type Change } from '../../workspace/change.js';
import type { Run } from '../run.js';
import { isDropped, type Outcome } from './outcome.js';

/** Ends a node that may not change the work. The engine puts back whatever it finds changed. */
export async function endReader(run: Run, node: LoopNode, outcome: Outcome): Promise<JobEnd> {
  const { workspace, state } = run;
  const job = { kind: 'node', node: node.id } as const;
  const changes = await workspace.changes(state.tree, await workspace.snapshot());
  const littered = changes.length > 0;
  if (isDropped(outcome)) {
    return { type: 'job-dropped', job, stop: outcome.stop, crowded: outcome.crowded, littered };
  }

  const tainted =
    isCheck(node) &&
    state.running
      .get(node.id)
      ?.beside.some((other) => couldSwayVerdict(state, other, changes).length > 0);
  if (tainted) return { type: 'job-dropped', job, crowded: 'files', littered };

  const own = outcome.reused ? [] : pathsOf(couldSwayVerdict(state, node.id, changes));
  const gaps =
    own.length > 0 ? [`${shortList(own)} changed while it ran, and the change was put back.`] : [];
  return {
    type: 'node-finished',
    node: node.id,
    result: { ...outcome, gaps: [...outcome.gaps, ...gaps], tree: state.tree },
    littered,
  };
}

/**
 * Those of `changes` that could sway a verdict, had this node made them: anything from an agent, but
 * from a tester only edits, since reports and coverage files are its ordinary output.
 */
function couldSwayVerdict(state: RunState, node: string, changes: Change[]): Change[] {
  return callsAgent(placeIn(state, node).node)
    ? changes
    : changes.filter(({ kind }) => kind !== 'added');
}
