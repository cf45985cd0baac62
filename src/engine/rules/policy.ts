import type { Policy } from '../../loopfile/loop.js';
import { sumOf } from '../../values/lists.js';
import { hasFailed } from './standing.js';
import { placesIn, type RunState } from '../state.js';

interface Vote {
  weight: number;
  passes: boolean;
}

/** Weights such as 0.1 + 0.2 must reach 0.3. */
const TOLERANCE = 1e-9;

/** Whether the policy is met if every final check that has not failed passes. */
export function policyCanPass(state: RunState): boolean {
  const finals = placesIn(state).filter(({ final }) => final);
  return meetsPolicy(
    state.loop.policy,
    finals.map((place) => ({ weight: place.node.weight, passes: !hasFailed(state, place) })),
  );
}

/** No policy is met without at least one pass. */
function meetsPolicy(policy: Policy, votes: readonly Vote[]): boolean {
  const passes = votes.filter((vote) => vote.passes);
  if (passes.length === 0) return false;
  switch (policy.kind) {
    case 'all-pass':
      return passes.length === votes.length;
    case 'quorum':
      return passes.length >= policy.count;
    case 'weighted':
      return weightOf(passes) > 0 && weightOf(passes) / weightOf(votes) >= policy.share - TOLERANCE;
  }
}

const weightOf = (votes: readonly Vote[]): number => sumOf(votes, ({ weight }) => weight);
