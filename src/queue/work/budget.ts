import { usd } from '../../text/format.js';
import type { ItemEnding } from '../result.js';
import type { Task } from './next-step.js';

/** Sums of dollars are not exact. */
const TOLERANCE_USD = 1e-9;

export const isAffordable = ({ needUsd }: Task, leftUsd: number): boolean =>
  needUsd <= leftUsd + TOLERANCE_USD;

export function overBudget({ needUsd }: Task, leftUsd: number): ItemEnding {
  return {
    status: 'deferred',
    cause: 'budget',
    reason: `It may cost ${usd(needUsd)}, and ${usd(Math.max(0, leftUsd))} of the budget was left. It waits for a night with enough, or for a higher budget_usd.`,
  };
}
