import type { PlannerNode } from '../node.js';
import { proposalText } from './proposal.js';

/** What a `mock` planner proposes: the least graph that lets a rehearsal go on, all of it free. */
export function rehearsalGraph({ id, agent }: PlannerNode): string {
  const [work, check] = [`${id}-mock-work`, `${id}-mock-check`];
  return proposalText({
    graph: {
      [work]: { role: 'executor', agent },
      [check]: { role: 'critic', agent, of: work },
    },
    requirements: [{ requirement: 'Rehearse the loop', built_by: work, proved_by: check }],
  });
}
