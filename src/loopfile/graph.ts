import { isCheck, isReviewer, type LoopNode } from './node.js';

/** What a node's place in the graph means for it. */
export interface Place {
  node: LoopNode;
  /** Counted from 0: the length of the longest path that leads here. */
  wave: number;
  followers: string[];
  /** The nearest executors, planners and synthesizers before it, looking through checks. */
  follows: string[];
  /** For a check: the nodes that get its feedback and run again when it fails. */
  concerns: string[];
  /** It judges a plan before any work is done. */
  checksPlan: boolean;
  /** A check that the policy counts, and only on the final tree. */
  final: boolean;
  /** It may change the work. */
  writes: boolean;
}

/** In dependency order. */
export type Graph = ReadonlyMap<string, Place>;

const graphs = new WeakMap<readonly LoopNode[], Graph>();

/** @param nodes In dependency order. */
export function graphOf(nodes: readonly LoopNode[]): Graph {
  const graph = graphs.get(nodes) ?? analyse(nodes);
  graphs.set(nodes, graph);
  return graph;
}

export function placeOf(graph: Graph, id: string): Place {
  const place = graph.get(id);
  if (!place) throw new Error(`The graph has no node ${id}`);
  return place;
}

/** The given nodes and all that come after them. */
export function withDownstream(graph: Graph, ids: Iterable<string>): Set<string> {
  const found = new Set(ids);
  for (const id of found) graph.get(id)?.followers.forEach((follower) => found.add(follower));
  return found;
}

/** The given nodes and all that come before them. */
export function withUpstream(graph: Graph, ids: Iterable<string>): Set<string> {
  const found = new Set(ids);
  for (const id of found) graph.get(id)?.node.after.forEach((earlier) => found.add(earlier));
  return found;
}

/** The gate that approves a planner's graph: the first that follows it, with no work between. */
export function gateAfter(graph: Graph, plannerId: string): string | undefined {
  const later = withDownstream(graph, [plannerId]);
  const executors = [...later].filter((id) => placeOf(graph, id).node.role === 'executor');
  const afterWork = withDownstream(graph, executors);
  return [...graph.values()].find(
    ({ node, follows }) =>
      node.role === 'gate' && follows.includes(plannerId) && !afterWork.has(node.id),
  )?.node.id;
}

const unique = (ids: string[]): string[] => [...new Set(ids)];

function analyse(nodes: readonly LoopNode[]): Graph {
  const graph = new Map<string, Place>();
  /** Each of `ids`, or in place of a check, what that follows. */
  const throughChecks = (ids: string[]): string[] =>
    unique(
      ids.flatMap((id) => (isCheck(placeOf(graph, id).node) ? placeOf(graph, id).follows : id)),
    );
  /** For each node, the nearest executors and planners at or before it. */
  const authors = new Map<string, string[]>();

  for (const node of nodes) {
    const before = node.after.map((id) => placeOf(graph, id));
    for (const place of before) place.followers.push(node.id);
    const isAuthor = node.role === 'executor' || node.role === 'planner';
    authors.set(
      node.id,
      isAuthor ? [node.id] : unique(node.after.flatMap((id) => authors.get(id) ?? [])),
    );
    graph.set(node.id, {
      node,
      wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
      followers: [],
      follows: throughChecks(node.after),
      concerns: [],
      checksPlan: false,
      final: false,
      writes: node.role === 'executor',
    });
  }

  const executors = nodes.filter((node) => node.role === 'executor').map((node) => node.id);
  const beforeWork = withUpstream(graph, executors);
  const afterWork = withDownstream(graph, executors);
  const beforeCheck = withUpstream(
    graph,
    nodes.filter(isCheck).map((node) => node.id),
  );
  const lastExecutors = executors.filter(
    (id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next)),
  );
  const isPlanner = (id: string): boolean => placeOf(graph, id).node.role === 'planner';

  for (const place of graph.values()) {
    const { node } = place;
    if (node.role === 'synthesizer') place.writes = beforeCheck.has(node.id);
    if (!isCheck(node)) continue;
    const subjects =
      isReviewer(node) && node.of.length > 0
        ? throughChecks(node.of)
        : (authors.get(node.id) ?? []);
    // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
    const beforePlannedWork =
      !afterWork.has(node.id) || (beforeWork.has(node.id) && place.follows.every(isPlanner));
    const onPlan = beforePlannedWork && subjects.some(isPlanner);
    // A tester beside the work has nothing to say about the plan that it happens to follow.
    place.checksPlan = onPlan && (node.role !== 'tester' || beforeWork.has(node.id));
    place.final = !beforeWork.has(node.id) && !(place.checksPlan && isReviewer(node));
    const besideWork = place.final && !place.checksPlan && !afterWork.has(node.id);
    place.concerns = besideWork ? lastExecutors : subjects;
  }
  return graph;
}
