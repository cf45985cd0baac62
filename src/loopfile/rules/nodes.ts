import { errorMessage } from '../../errors/system.js';
import { oneLine } from '../../text/truncate.js';
import { orderOf } from '../build/order.js';
import { membersOf, needsOf, writtenCallsAgent } from '../build/panels.js';
import { pathName, type Flaw, type Path } from '../document/problem.js';
import { entriesOf, listOf, type Named, type WrittenNode } from '../written.js';
import { cycleName, Names } from './references.js';

/** Both with panels expanded. */
export const MAX_NODES = 5000;
export const MAX_EDGES = 100_000;

/**
 * What the schema cannot say about a graph: what its nodes need, name and depend on.
 * @param outside Ids beyond the graph that its nodes may name.
 */
export function nodeFlaws(
  graph: Named<WrittenNode>,
  agentNames: string[],
  outside: string[] = [],
): Flaw[] {
  const entries = entriesOf(graph);
  const nodes = new Names('a node', 'graph', [...entries.map(([id]) => id), ...outside]);
  const agents = new Names('an agent', 'agents', agentNames);
  const own = entries.flatMap(([id, node]) => {
    const path = ['graph', id];
    return [
      ...nodes.check([...path, 'after'], node.after),
      ...nodes.check([...path, 'of'], node.of),
      ...(writtenCallsAgent(node) ? callerFlaws(path, node, agents) : []),
      ...(node.role === 'tester' ? testerFlaws(path, node) : []),
    ];
  });
  return [...own, ...cycleFlaws(new Map(entries)), ...sizeFlaws(entries)];
}

function* callerFlaws(path: Path, node: WrittenNode, agents: Names): Generator<Flaw> {
  const { agent, panel } = node;
  yield* agents.check([...path, 'agent'], agent);
  if (Array.isArray(panel)) yield* agents.check([...path, 'panel'], panel);
  else if (agent === undefined) {
    yield {
      path: [...path, 'agent'],
      message: `${pathName(path)} has no "agent", which every ${node.role ?? ''} needs.`,
      fix: 'Add `agent:` with a name from agents.',
    };
  }
  if (node.role === 'planner' && node.generates && panel !== undefined) {
    const message = `${pathName(path)} is a panel, but only one planner can generate a graph.`;
    yield { path: [...path, 'panel'], atKey: true, message, fix: 'Remove panel.' };
  }
}

function* testerFlaws(path: Path, node: WrittenNode): Generator<Flaw> {
  const { run, scan, expect } = node;
  const name = pathName(path);
  if (run === undefined && !('scan' in node)) {
    const fix = 'Add a command, such as `run: npm test`, or `scan: auto`.';
    yield { path: [...path, 'run'], message: `${name} has no "run".`, fix };
  }
  if (run !== undefined && scan !== undefined) {
    const message = `${name} has both "run" and "scan".`;
    yield { path: [...path, 'scan'], atKey: true, message, fix: 'Make them two testers.' };
  }
  if (typeof expect !== 'object') return;
  try {
    new RegExp(expect.output ?? '');
  } catch (error) {
    yield {
      path: [...path, 'expect', 'output'],
      message: `${oneLine(errorMessage(error))}.`,
      fix: 'Put a backslash before each bracket or other sign that is meant literally.',
    };
  }
  const { min, max } = expect.metric ?? { min: 0 };
  const metric = [...path, 'expect', 'metric'];
  if (min === undefined && max === undefined) {
    const message = `${pathName(metric)} has no bound, so any number would pass.`;
    yield { path: [...metric, 'min'], message, fix: 'Add min, max or both.' };
  } else if ((min ?? -Infinity) > (max ?? Infinity)) {
    const message = `${pathName(metric)} has a min above its max, so no number can pass.`;
    yield { path: [...metric, 'min'], message, fix: 'Swap them.' };
  }
}

function cycleFlaws(nodes: ReadonlyMap<string, WrittenNode>): Flaw[] {
  const { cycles } = orderOf(new Map([...nodes].map(([id, node]) => [id, needsOf(node)])));
  return cycles.map((cycle) => {
    const [id = '', next = ''] = cycle;
    return {
      path: ['graph', id, listOf(nodes.get(id)?.after).includes(next) ? 'after' : 'of'],
      message: `These nodes wait for each other in a cycle: ${cycleName(cycle)}.`,
      fix: 'Remove one of these edges. A failed check sends the work back without one.',
    };
  });
}

function sizeFlaws(entries: [string, WrittenNode][]): Flaw[] {
  const sizes = new Map(entries.map(([id, node]) => [id, membersOf(id, node).length]));
  const count = (ids: string[]): number => ids.reduce((sum, id) => sum + (sizes.get(id) ?? 1), 0);
  const nodes = count([...sizes.keys()]);
  const edges = entries.reduce((sum, [id, node]) => sum + count([id]) * count(needsOf(node)), 0);
  const over = (found: number, limit: number, noun: string): Flaw[] => {
    const message = `The graph has ${found} ${noun} with its panels expanded; the limit is ${limit}.`;
    const fix = 'Split it into several loops, and run them as a queue.';
    return found > limit ? [{ path: ['graph'], atKey: true, message, fix }] : [];
  };
  return [...over(nodes, MAX_NODES, 'nodes'), ...over(edges, MAX_EDGES, 'edges')];
}
