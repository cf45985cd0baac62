import type { Place } from '../../loopfile/graph.js';
import type { NodeResult } from '../result.js';
import type { RunState } from '../state.js';

/** A node's result, unless it is a final check's and the tree has moved on. */
export function standingResult(state: RunState, { node, final }: Place): NodeResult | undefined {
  const result = state.results.get(node.id);
  return final && result?.tree !== state.tree ? undefined : result;
}

export const hasPassed = (state: RunState, place: Place): boolean =>
  standingResult(state, place)?.status === 'pass';

export function hasFailed(state: RunState, place: Place): boolean {
  const result = standingResult(state, place);
  return state.vetoes.has(place.node.id) || (result !== undefined && result.status !== 'pass');
}

/** Final checks may be outvoted, gates excepted, and a closing synthesizer changes no verdict. */
export function mustPass({ node, final, writes }: Place): boolean {
  return node.role === 'synthesizer' ? writes : !final || node.role === 'gate';
}
