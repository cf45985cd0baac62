import { writtenId } from '../build/panels.js';
import { quoted, type Flaw } from '../document/problem.js';
import { graphOf, withUpstream } from '../graph.js';
import type { Loop } from '../loop.js';
import { isReviewer, type LoopNode } from '../node.js';
import { listOf } from '../written.js';
import type { Requirement } from './proposal.js';

export const NO_REQUIREMENTS: Flaw = {
  path: ['requirements'],
  message: 'The proposal does not list the requirements.',
  fix: 'Add "requirements", with a { requirement, built_by, proved_by } for each.',
};

/** Each requirement needs an executor that builds it, and a check after that which proves it. */
export function coverageFlaws({ nodes }: Loop, requirements: Requirement[]): Flaw[] {
  return requirements.flatMap((requirement, index) =>
    gapsIn(requirement, nodes).map(({ key, what, fix }) => ({
      path: ['requirements', index, key],
      message: `The requirement ${quoted(requirement.requirement)} ${what}.`,
      fix,
    })),
  );
}

interface Gap {
  key: string;
  /** Ends a sentence about the requirement. */
  what: string;
  fix: string;
}

function gapsIn({ built_by, proved_by }: Requirement, nodes: LoopNode[]): Gap[] {
  const executors = nodes.filter(({ role }) => role === 'executor');
  const checks = nodes.filter((node) => node.role === 'tester' || isReviewer(node));
  const [builders, provers] = [listOf(built_by), listOf(proved_by)];

  const notExecutors = builders
    .filter((name) => idsNamed(name, executors).length === 0)
    .map((name) => ({
      key: 'built_by',
      what: `is built by ${quoted(name)}, which is not an executor`,
      fix: 'Name the executor that builds it, or add one.',
    }));
  const notChecks = provers
    .filter((name) => idsNamed(name, checks).length === 0)
    .map((name) => ({
      key: 'proved_by',
      what: `is proved by ${quoted(name)}, which is not a tester, critic or judge`,
      fix: 'Name the check that proves it, or add one.',
    }));
  if (notExecutors.length + notChecks.length > 0) return [...notExecutors, ...notChecks];

  const proofs = provers.flatMap((name) => idsNamed(name, checks));
  const proved = withUpstream(graphOf(nodes), proofs);
  return builders
    .filter((name) => !idsNamed(name, executors).every((id) => proved.has(id)))
    .map((name) => ({
      key: 'proved_by',
      what: `has no proof that comes after ${quoted(name)}`,
      fix: `Add ${name} to the "after" of its check.`,
    }));
}

/** The node with that name, or the members of that panel. */
const idsNamed = (name: string, nodes: LoopNode[]): string[] =>
  nodes.map(({ id }) => id).filter((id) => writtenId(id) === name);
