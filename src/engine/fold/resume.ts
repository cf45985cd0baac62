import { graphOf } from '../../loopfile/graph.js';
import { accessOf } from '../access.js';
import type { EventOf } from '../events.js';
import type { RunState } from '../state.js';
import { moveTree, noteInterruption } from './jobs.js';
import { setLoop } from './retries.js';

export function runResumed(
  state: RunState,
  { tree, restored, rails }: EventOf<'run-resumed'>,
): void {
  for (const { job } of state.running.values()) noteInterruption(state, job);
  state.running.clear();
  state.asking.clear();
  state.parked.clear();
  state.session = { restored, waves: 0 };
  state.sealVerdicts = undefined;

  // Whoever resumes a blocked run believes that the obstacle is gone.
  if (state.ending?.cause === 'blocked') {
    for (const [id, result] of state.results) if (result.blocked) state.results.delete(id);
  }
  state.ending = undefined;

  state.raisedRails = { ...state.raisedRails, ...rails };
  setLoop(state, state.loop);

  if (restored) distrust(state);
  if (tree !== state.tree && state.files === 'current')
    moveTree(state, tree, state.uninspected?.writer);
}

/** Of another job's work, only what was paid for is kept. The rest is cheap to establish again. */
function distrust(state: RunState): void {
  for (const { node, final, writes } of graphOf(state.loop.nodes).values()) {
    const result = state.results.get(node.id);
    const isApproval = node.role === 'gate' && result?.status === 'pass';
    if (isApproval || (node.role === 'tester' && final)) state.results.delete(node.id);
    // The files of a call that finished after the last snapshot stayed on the other machine.
    if (writes) state.replies.delete(node.id);
    if (accessOf(state, { kind: 'node', node: node.id }) === 'none')
      state.interrupted.delete(node.id);
  }
  state.guardTree = state.start.baseTree;
  state.files = 'current';
  if (state.tree !== state.start.baseTree) state.uninspected ??= {};
}
