import type { Ending } from '../../engine/endings.js';
import { countByStatus, headline, totalSpent, type ItemResult } from '../../queue/result.js';
import type { StepResult } from '../command.js';

/** The result can become another job's input, and Linux allows a variable 128 KB. */
const MAX_LISTED = 200;
const WORST_FIRST = ['error', 'halted', 'parked', 'paused', 'deferred'];

/** Many items as one step's ending and outputs. It is as bad as the worst of them. */
export function outcomeOf(
  results: readonly ItemResult[],
  budgetUsd?: number,
): Pick<StepResult, 'ending' | 'outputs'> {
  const [worst] = WORST_FIRST.flatMap(
    (status) => results.find((item) => item.status === status) ?? [],
  );
  const { status = 'verified', cause = 'checks-passed' } = worst ?? {};
  const ending: Ending = {
    status: status === 'deferred' ? 'paused' : status,
    cause,
    reason: headline(results, budgetUsd),
  };
  const items = results.slice(0, MAX_LISTED).map((item) => ({
    id: item.id,
    status: item.status,
    cause: item.cause,
    costUsd: item.costUsd,
    branch: item.branch,
    pullRequest: item.pullRequest,
  }));
  const listed = {
    total: results.length,
    shown: items.length,
    omitted: results.length - items.length,
  };
  const result = JSON.stringify({ ...ending, counts: countByStatus(results), items, ...listed });
  const only = results.length === 1 ? results[0] : undefined;
  return {
    ending,
    outputs: {
      result,
      'cost-usd': totalSpent(results),
      commit: only?.commit,
      'pull-request': only?.pullRequest,
    },
  };
}
