import type { Policy } from '../loopfile/loop.js';

export interface Vote {
  weight: number;
  passes: boolean;
}

/** Weights such as 0.1 + 0.2 must reach 0.3. */
const TOLERANCE = 1e-9;

/** Whether the final checks meet the policy. None does without at least one pass. */
export function meetsPolicy(policy: Policy, votes: readonly Vote[]): boolean {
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

const weightOf = (votes: readonly Vote[]): number =>
  votes.reduce((sum, { weight }) => sum + weight, 0);
