import loopfileSchema from '../../generated/schemas/loopfile.js';
import { writtenId } from '../build/panels.js';
import type { Flaw } from '../document/problem.js';
import type { Source } from '../document/source.js';
import { graphOf } from '../graph.js';
import type { Loop } from '../loop.js';
import { entriesOf, type WrittenLoop, type WrittenNode } from '../written.js';

const { node: NODE, agent: AGENT } = loopfileSchema.root.definitions ?? {};
const COMMAND_KEYS = ['expect', 'env', 'retries', 'report', 'focus'];

/** Warnings about keys that are valid but do nothing where they stand. */
export function idleKeys(written: WrittenLoop, loop: Loop): Flaw[] {
  const planChecks = [...graphOf(loop.nodes).values()].filter(({ checksPlan }) => checksPlan);
  const onPlan = new Set(planChecks.map(({ node }) => writtenId(node.id)));
  const ofNodes = entriesOf(written.graph).flatMap(([id, node]) =>
    Object.keys(node).flatMap((key) =>
      idle(['graph', id, key], whyIdle(key, node, loop, onPlan.has(id))),
    ),
  );
  const ofAgents = entriesOf(written.agents).flatMap(([name, agent]) =>
    Object.keys(agent).flatMap((key) => {
      const { adapter = 'builtin' } = agent;
      const applies = AGENT?.properties?.[key]?.['x-adapters']?.includes(adapter) ?? true;
      return idle(['agents', name, key], applies ? undefined : `with the adapter ${adapter}`);
    }),
  );
  return [...ofNodes, ...ofAgents];
}

function idle(path: [string, string, string], where: string | undefined): Flaw[] {
  if (where === undefined) return [];
  return [
    { path, atKey: true, message: `"${path[2]}" has no effect ${where}.`, fix: 'Remove it.' },
  ];
}

function whyIdle(key: string, node: WrittenNode, loop: Loop, onPlan: boolean): string | undefined {
  const { role = '' } = node;
  const roles = NODE?.properties?.[key]?.['x-roles'];
  if (roles && !roles.includes(role)) {
    return `on ${role === 'executor' ? 'an' : 'a'} ${role}${key === 'of' ? ' beyond that of "after"' : ''}`;
  }
  if (node.scan && COMMAND_KEYS.includes(key)) return 'on a tester that scans';
  if (key === 'probe' && node.probe && node.panel === undefined) return 'without a panel';
  if (key === 'probe' && node.probe && loop.policy.kind !== 'all-pass') {
    return `under the ${loop.policy.kind} policy`;
  }
  if (key === 'coverage' && !node.generates) return 'without `generates: graph`';
  if (key === 'rounds' && role !== 'planner' && !onPlan) return 'unless the node reviews a plan';
  return undefined;
}

/** An `x-` key in the graph that is no anchor was probably meant to be a node, and to run. */
export function ignoredNodes({ graph = {} }: WrittenLoop, source: Source): Flaw[] {
  return Object.keys(graph)
    .filter((id) => id.startsWith('x-') && graph[id]?.role && !source.nodeAt(['graph', id])?.anchor)
    .map((id) => ({
      path: ['graph', id],
      atKey: true,
      message: `"${id}" will not run: keys that start with x- are ignored.`,
      fix: 'Rename it if it is a node.',
    }));
}
