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
  const idsOf = (name: string, fits: (node: LoopNode) => boolean): string[] =>
    nodes.filter((node) => writtenId(node.id) === name && fits(node)).map(({ id }) => id);
  const builders = (name: string): string[] => idsOf(name, ({ role }) => role === 'executor');
  const provers = (name: string): string[] =>
    idsOf(name, (node) => node.role === 'tester' || isReviewer(node));

  return requirements.flatMap(({ requirement, built_by, proved_by }, index) => {
    const flaw = (key: string, what: string, fix: string): Flaw => ({
      path: ['requirements', index, key],
      message: `The requirement ${quoted(requirement)} ${what}.`,
      fix,
    });
    const [built, proved] = [listOf(built_by), listOf(proved_by)];
    const wrong = [
      ...built
        .filter((name) => builders(name).length === 0)
        .map((name) =>
          flaw(
            'built_by',
            `is built by ${quoted(name)}, which is not an executor`,
            'Name the executor that builds it, or add one.',
          ),
        ),
      ...proved
        .filter((name) => provers(name).length === 0)
        .map((name) =>
          flaw(
            'proved_by',
            `is proved by ${quoted(name)}, which is not a tester, critic or judge`,
            'Name the check that proves it, or add one.',
          ),
        ),
    ];
    if (wrong.length > 0) return wrong;
    const checked = withUpstream(graphOf(nodes), proved.flatMap(provers));
    return built
      .filter((name) => !builders(name).every((id) => checked.has(id)))
      .map((name) =>
        flaw(
          'proved_by',
          `has no proof that comes after ${quoted(name)}`,
          `Add ${name} to the "after" of its check.`,
        ),
      );
  });
}
