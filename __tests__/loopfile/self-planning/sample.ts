import { stringify } from 'yaml';
import { joinGraph } from '../../../src/loopfile/self-planning/join.js';
import { FIX, loopfile, loopOf, TEST } from '../sample.js';

export const GRAPH = { fix: FIX, test: TEST };

/** A loop that plans itself, with more keys at the top, in its graph and on its planner. */
export function planningLoop({
  graph = {},
  plan = {},
  ...keys
}: { graph?: object; plan?: object } = {}) {
  const planning = {
    plan: { role: 'planner', agent: 'worker', generates: 'graph', ...plan },
    doubt: { role: 'critic', agent: 'reviewer', of: 'plan' },
    approve: { role: 'gate', after: 'doubt' },
  };
  return loopOf(loopfile({ ...keys, graph: { ...planning, ...graph } }));
}

async function join(reply: string | object, keys?: object, previous?: string) {
  const text = typeof reply === 'string' ? reply : stringify({ graph: GRAPH, ...reply });
  return joinGraph(await planningLoop(keys), 'plan', text, previous);
}

export async function accepted(...args: Parameters<typeof join>) {
  const joined = await join(...args);
  if (joined.problems) throw new Error(joined.feedback);
  return joined;
}

export async function objections(...args: Parameters<typeof join>) {
  return (await join(...args)).problems?.map(({ message }) => message);
}
