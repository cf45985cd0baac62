import loopfileSchema from '../../generated/schemas/loopfile.js';
import { writtenId } from '../build/panels.js';
import type { Flaw, Path } from '../document/problem.js';
import type { Source } from '../document/source.js';
import { graphOf } from '../graph.js';
import type { Loop, Policy } from '../loop.js';
import { entriesOf, type WrittenAgent, type WrittenLoop, type WrittenNode } from '../written.js';

const { node: NODE_SCHEMA, agent: AGENT_SCHEMA } = loopfileSchema.root.definitions ?? {};
const COMMAND_KEYS = ['expect', 'env', 'retries', 'report', 'focus'];

/** Warnings about keys that are valid but do nothing where they stand. */
export function keysWithNoEffect(written: WrittenLoop, loop: Loop): Flaw[] {
  const planChecks = [...graphOf(loop.nodes).values()].filter(({ checksPlan }) => checksPlan);
  const planCheckIds = new Set(planChecks.map(({ node }) => writtenId(node.id)));
  const ofNodes = entriesOf(written.graph).flatMap(([id, node]) =>
    Object.keys(node).flatMap((key) => {
      const why =
        wrongRole(key, node) ?? unmetCondition(key, node, loop.policy, planCheckIds.has(id));
      return warning(['graph', id], key, why);
    }),
  );
  const ofAgents = entriesOf(written.agents).flatMap(([name, agent]) =>
    Object.keys(agent).flatMap((key) => warning(['agents', name], key, wrongAdapter(key, agent))),
  );
  return [...ofNodes, ...ofAgents];
}

/** @param why Ends the sentence "It has no effect". Undefined for a key that has one. */
function warning(owner: Path, key: string, why: string | undefined): Flaw[] {
  if (why === undefined) return [];
  const message = `"${key}" has no effect ${why}.`;
  return [{ path: [...owner, key], atKey: true, message, fix: 'Remove it.' }];
}

function wrongAdapter(key: string, { adapter = 'builtin' }: WrittenAgent): string | undefined {
  const adapters = AGENT_SCHEMA?.properties?.[key]?.['x-adapters'];
  return adapters && !adapters.includes(adapter) ? `with the adapter ${adapter}` : undefined;
}

function wrongRole(key: string, { role = 'executor' }: WrittenNode): string | undefined {
  const roles = NODE_SCHEMA?.properties?.[key]?.['x-roles'];
  if (!roles || roles.includes(role)) return undefined;
  const onRole = role === 'executor' ? 'on an executor' : `on a ${role}`;
  return key === 'of' ? `${onRole} beyond that of "after"` : onRole;
}

function unmetCondition(
  key: string,
  node: WrittenNode,
  policy: Policy,
  checksPlan: boolean,
): string | undefined {
  if (node.scan && COMMAND_KEYS.includes(key)) return 'on a tester that scans';
  if (key === 'probe' && node.probe) {
    if (node.panel === undefined) return 'without a panel';
    if (policy.kind !== 'all-pass') return `under the ${policy.kind} policy`;
  }
  if (key === 'coverage' && !node.generates) return 'without `generates: graph`';
  if (key === 'rounds' && node.role !== 'planner' && !checksPlan) {
    return 'unless the node reviews a plan';
  }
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
