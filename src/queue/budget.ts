import { usd } from '../text/format.js';
import type { Task } from './next-step.js';
import type { Standing } from './result.js';

/** Sums of dollars are not exact. */
const DUST = 1e-9;

export const fits = ({ needUsd }: Task, leftUsd: number): boolean => needUsd <= leftUsd + DUST;

export function overBudget({ needUsd }: Task, leftUsd: number): Standing {
  return {
    status: 'deferred',
    cause: 'budget',
    reason: `It may cost ${usd(needUsd)}, and ${usd(Math.max(0, leftUsd))} of the budget was left. It waits for a night with enough, or for a higher budget_usd.`,
  };
}
