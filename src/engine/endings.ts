import type { Rails } from '../loopfile/loop.js';
import { plural, shortHash, shortList, usd } from '../text/format.js';
import { oneLine } from '../text/truncate.js';
import type { Feedback } from './result.js';

/** Why a run stopped. */
export interface Ending {
  status: 'verified' | 'halted' | 'parked' | 'paused' | 'error';
  /** A stable code. */
  cause: string;
  /** What happened, and what to do next. */
  reason: string;
}

const halted = (cause: string, reason: string): Ending => ({ status: 'halted', cause, reason });
const paused = (cause: string, reason: string): Ending => ({ status: 'paused', cause, reason });
const gist = (text: string): string => oneLine(text, 200).replace(/[.:]$/, '');
const gists = (failures: Feedback[]): string =>
  shortList(
    failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`),
    3,
  );

export const endings = {
  verified: (tree: string): Ending => ({
    status: 'verified',
    cause: 'checks-passed',
    reason: `The checks passed on tree ${shortHash(tree)}. Review the change and keep it.`,
  }),
  parked: (gates: string[]): Ending => ({
    status: 'parked',
    cause: 'gate',
    reason: `Waiting for a person at ${shortList(gates)}. Resume with --approve, or with --reject and your feedback.`,
  }),

  maxIterations: ({ maxIterations }: Rails, failures: Feedback[]): Ending =>
    halted(
      'max-iterations',
      `Still failing after ${plural(maxIterations, 'iteration')}: ${gists(failures)}. Resume with a higher --max-iterations to go on.`,
    ),
  maxCost: ({ maxCostUsd }: Rails, spentUsd: number, node: string): Ending =>
    halted(
      'max-cost',
      `${usd(spentUsd)} of the ${usd(maxCostUsd)} budget is spent, and the rest does not cover ${node}. Resume with a higher --max-cost-usd to go on.`,
    ),
  maxTokens: ({ maxTokens = 0 }: Rails, tokens: number): Ending =>
    halted(
      'max-tokens',
      `${tokens} tokens are used, of ${maxTokens}. Resume with a higher --max-tokens to go on.`,
    ),
  maxWall: ({ maxWallMinutes = 0 }: Rails): Ending =>
    halted(
      'max-wall-time',
      `The working time of ${plural(maxWallMinutes, 'minute')} is used up. Resume with a higher --max-wall-minutes to go on.`,
    ),
  stalled: (times: number, failures: Feedback[]): Ending =>
    halted(
      'stalled',
      `The same failure came ${times} times in a row (${gists(failures)}). Sharpen the goal, or resume with a higher --replan-limit to try another approach.`,
    ),

  blocked: (node: string, why: string): Ending =>
    halted('blocked', `${node} is blocked: ${gist(why)}. Remove the obstacle, then resume.`),
  guard: (node: string, failures: Feedback[]): Ending =>
    halted(
      'guard',
      `${node} broke a guard twice in a row (${gists(failures)}). If the goal needs that change, allow it in the loopfile and start a new run.`,
    ),
  changedOutside: (failures: Feedback[]): Ending =>
    halted(
      'guard',
      `Files changed outside the run, and a guard objects (${gists(failures)}). They were left as they are: undo the change and resume, or start a new run.`,
    ),
  treeMoved: (paths: string[]): Ending =>
    halted(
      'tree-changed',
      `Files changed after the checks had seen them: ${shortList(paths)}. Resume to check them as they are now.`,
    ),
  rejected: (gate: string, by: string): Ending =>
    halted(
      'rejected',
      `${by} rejected the work at ${gate}. Change the goal or the files, and start a new run.`,
    ),
  planRejected: (failures: Feedback[]): Ending =>
    halted(
      'plan-rejected',
      `No acceptable plan came out of the planning rounds (${gists(failures)}). Clarify the goal or give the planner more rounds, and start a new run.`,
    ),
  policyOutOfReach: (): Ending =>
    halted(
      'policy',
      'The final checks could not meet the verdict policy even if all passed. Add a check, or lower the policy.',
    ),
  checksFailed: (failures: Feedback[]): Ending =>
    halted('checks-failed', `Did not pass (${gists(failures)}). Fix that, then run again.`),

  maxWaves: (waves: number): Ending =>
    paused('max-waves', `Paused after ${plural(waves, 'wave')}. Resume to go on.`),
  interrupted: (cause: string): Ending =>
    paused(cause, `The run was stopped (${cause}). Its work and spend are kept: resume to go on.`),
  limited: (agent: string, message: string, quota: boolean): Ending =>
    paused(
      quota ? 'quota' : 'rate-limit',
      `The provider is limiting ${agent}: ${gist(message)}. Resume later, or give the agent a fallback.`,
    ),
  credentialsExpired: (agent: string, message: string): Ending =>
    paused(
      'credentials',
      `The credentials of ${agent} stopped working: ${gist(message)}. Renew them, then resume.`,
    ),

  error: (cause: string, reason: string): Ending => ({ status: 'error', cause, reason }),
};
