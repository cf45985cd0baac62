import { Refusal } from '../../errors/refusal.js';
import type { Loop } from '../../loopfile/loop.js';
import { callsAgent, type Role } from '../../loopfile/node.js';
import type { Answers } from './answers.js';

const ROLES_BY_FLAG: ['planner' | 'reviewer', Role[]][] = [
  ['planner', ['planner']],
  ['reviewer', ['critic', 'judge']],
];

/** Which of an existing loop's agents the answers replace, and with what. */
export function agentsToReplace(
  { name, nodes, agents }: Loop,
  answers: Answers,
): Map<string, string> {
  const agentsIn = (roles: Role[]): string[] =>
    nodes.flatMap((node) => (callsAgent(node) && roles.includes(node.role) ? node.agent : []));
  const workers = agentsIn(['executor']);
  const replaced = new Map<string, string>();
  if (answers.agent !== undefined) {
    // As with a template, a loop that only reviews takes the worker for every agent.
    for (const id of workers.length > 0 ? workers : Object.keys(agents)) {
      replaced.set(id, answers.agent);
    }
  }
  for (const [flag, roles] of ROLES_BY_FLAG) {
    const typed = answers[flag];
    if (typed === undefined) continue;
    const ids = agentsIn(roles);
    if (ids.length === 0) {
      throw new Refusal('usage', `${name} has no ${roles.join(' or ')}. Leave out --${flag}.`);
    }
    const shared = ids.find((id) => workers.includes(id) && typed !== answers.agent);
    if (shared !== undefined) {
      throw new Refusal(
        'usage',
        `The agent "${shared}" also does the work, so --${flag} would change the worker too. Give the ${flag} an agent of its own in the loopfile first.`,
      );
    }
    for (const id of ids) replaced.set(id, typed);
  }
  return replaced;
}
