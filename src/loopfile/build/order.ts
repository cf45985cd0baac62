/** Each id, with the ids that it depends on. Ids that are not keys are ignored. */
export type Dependencies = ReadonlyMap<string, readonly string[]>;

export interface Ordering {
  /** Each id after its dependencies, and otherwise in the order given. */
  order: string[];
  /** Each as a path that ends where it began. */
  cycles: string[][];
}

/** A depth-first search with its own stack, as a chain may be thousands long. */
export function orderOf(dependencies: Dependencies): Ordering {
  const done = new Set<string>();
  const cycles: string[][] = [];
  const inCycle = new Set<string>();
  /** For each id on the path, the dependencies that are still to be visited. */
  const open = new Map<string, Iterator<string, undefined>>();
  const path: string[] = [];
  const enter = (id: string): void => {
    const needs = dependencies.get(id);
    if (!needs || done.has(id)) return;
    if (!open.has(id)) {
      open.set(id, needs.values());
      path.push(id);
    } else if (!inCycle.has(id)) {
      const cycle = path.slice(path.indexOf(id));
      cycle.forEach((member) => inCycle.add(member));
      cycles.push([...cycle, id]);
    }
  };

  for (const start of dependencies.keys()) {
    enter(start);
    for (let id = path.at(-1); id !== undefined; id = path.at(-1)) {
      const next = open.get(id)?.next().value;
      if (next !== undefined) enter(next);
      else {
        open.delete(id);
        done.add(id);
        path.pop();
      }
    }
  }
  return { order: [...done], cycles };
}

/** @param nodes With no cycle among them. */
export function inDependencyOrder<T extends { id: string; after: string[] }>(nodes: T[]): T[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const { order } = orderOf(new Map(nodes.map(({ id, after }) => [id, after])));
  return order.flatMap((id) => byId.get(id) ?? []);
}
