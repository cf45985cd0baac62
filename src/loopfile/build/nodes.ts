import { graphOf } from '../graph.js';
import type { Expectation, LoopNode, Role } from '../node.js';
import { entriesOf, listOf, type Named, type WrittenNode } from '../written.js';
import { inDependencyOrder } from './order.js';
import { membersOf, needsOf, writtenId } from './panels.js';

const MINUTE_MS = 60_000;
export const DEFAULT_TIMEOUT_MS = 30 * MINUTE_MS;
const LONGER_TIMEOUTS_MS: Partial<Record<Role, number>> = {
  executor: 60 * MINUTE_MS,
  gate: 24 * 60 * MINUTE_MS,
};
const DEFAULT_ROUNDS = 3;
const DEFAULT_THRESHOLD = 0.7;

export interface NodeSettings {
  /** Only under `all-pass` does one member's failure settle a panel. */
  allPass: boolean;
  isolateAll: boolean;
  /** Nodes outside `graph` that its nodes may come after, in dependency order. */
  earlier?: readonly LoopNode[];
}

/** A member of a panel, or a node on its own, with its references expanded. */
interface Member {
  id: string;
  agent: string;
  after: string[];
  of: string[];
  probe?: string;
}

/** @param graph One that has passed the rules. */
export function buildNodes(graph: Named<WrittenNode>, settings: NodeSettings): LoopNode[] {
  const { earlier = [] } = settings;
  const written = new Map(entriesOf(graph));
  const ids = new Map<string, string[]>();
  for (const { id } of [...earlier, ...[...written].flatMap((entry) => membersOf(...entry))]) {
    ids.set(writtenId(id), [...(ids.get(writtenId(id)) ?? []), id]);
  }
  const expand = (names: string[]): string[] => names.flatMap((name) => ids.get(name) ?? []);

  const nodes = [...written].flatMap(([name, node]) =>
    membersOf(name, node).map((member, index) => {
      const probe = node.probe && settings.allPass && index > 0 ? `${name}@1` : undefined;
      const after = [...expand(needsOf(node)), ...listOf(probe)];
      return buildNode(node, { ...member, after, of: expand(listOf(node.of)), probe }, settings);
    }),
  );
  const ordered = inDependencyOrder(nodes);
  lendRounds([...earlier, ...ordered], written);
  return ordered;
}

function buildNode(node: WrittenNode, member: Member, { isolateAll }: NodeSettings): LoopNode {
  const { role = 'executor', weight = 1, threshold } = node;
  const { id, after, agent, of, probe } = member;
  const timeoutMs = node.timeout_ms ?? LONGER_TIMEOUTS_MS[role] ?? DEFAULT_TIMEOUT_MS;
  const prompt = node.prompt?.trim() || undefined;
  const base = { id, after, weight, timeoutMs };
  const calling = { ...base, agent, prompt, probe };

  switch (role) {
    case 'planner': {
      const { rounds = DEFAULT_ROUNDS, generates, coverage } = node;
      return { role, ...calling, rounds, generatesGraph: generates === 'graph', coverage };
    }
    case 'executor': {
      const isolated = isolateAll || (node.isolated ?? false);
      return { role, ...calling, freshContext: node.context === 'fresh', isolated };
    }
    case 'critic': {
      const { blind = false, block_on: blockOn } = node;
      return { role, ...calling, of, blind, threshold, blockOn };
    }
    case 'judge': {
      const rubric = node.rubric?.trim();
      return { role, ...calling, of, rubric, threshold: threshold ?? DEFAULT_THRESHOLD };
    }
    case 'synthesizer':
      return { role, ...calling, adjudicate: node.adjudicate ?? false };
    case 'gate':
      return { role, ...base, prompt };
    case 'tester': {
      const { run, scan, env = {}, retries = 0, report, focus } = node;
      return { role, ...base, run, scan, expect: expectation(node), env, retries, report, focus };
    }
  }
}

function expectation({ expect = 'exit 0' }: WrittenNode): Expectation {
  return typeof expect === 'string' ? { exit: Number(expect.slice('exit'.length)) } : expect;
}

/** A planner with no `rounds` of its own takes the most that any of its critics has. */
function lendRounds(nodes: LoopNode[], written: ReadonlyMap<string, WrittenNode>): void {
  const lent = new Map<string, number>();
  for (const { node, checksPlan, concerns } of graphOf(nodes).values()) {
    const rounds = written.get(writtenId(node.id))?.rounds;
    if (!checksPlan || rounds === undefined) continue;
    for (const id of concerns) lent.set(id, Math.max(rounds, lent.get(id) ?? 0));
  }
  for (const node of nodes) {
    const own = written.get(writtenId(node.id));
    if (node.role === 'planner' && own) {
      node.rounds = own.rounds ?? lent.get(node.id) ?? node.rounds;
    }
  }
}
