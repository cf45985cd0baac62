import { graphOf, withUpstream } from '../loopfile/graph.js';
import type { LoopNode } from '../loopfile/node.js';

export interface PlanReview {
  /** For each critic of a plan: its planner. */
  plannerOf: Map<string, string>;
  /** Each node's dependencies. Whatever uses a plan also waits for that plan's critics. */
  waitsFor: Map<string, string[]>;
}

const reviews = new WeakMap<readonly LoopNode[], PlanReview>();

export function planReviewOf(nodes: readonly LoopNode[]): PlanReview {
  const review = reviews.get(nodes) ?? analyse(nodes);
  reviews.set(nodes, review);
  return review;
}

function analyse(nodes: readonly LoopNode[]): PlanReview {
  const graph = graphOf(nodes);
  const plannerOf = new Map<string, string>();
  const waitsFor = new Map(nodes.map((node) => [node.id, node.after]));

  for (const { id: planner } of nodes.filter(({ role }) => role === 'planner')) {
    const earlier = withUpstream(graph, [planner]);
    const critics: string[] = [];
    for (const { node, checksPlan, concerns } of graph.values()) {
      // Only a critic that needs nothing later than the plan can be waited for.
      const direct = node.after.every((id) => earlier.has(id) || critics.includes(id));
      if (checksPlan && node.role !== 'gate' && concerns.includes(planner) && direct)
        critics.push(node.id);
    }
    for (const id of critics) plannerOf.set(id, planner);
    for (const { id, after } of nodes) {
      const usesPlan = after.some((before) => before === planner || critics.includes(before));
      if (usesPlan && !critics.includes(id))
        waitsFor.set(id, [...new Set([...(waitsFor.get(id) ?? []), ...critics])]);
    }
  }
  return { plannerOf, waitsFor };
}
