import { dollarsOf } from '../../engine/call.js';
import { asRefusal } from '../../errors/system.js';
import { readView } from '../../run/store/read.js';
import { resultOfRun, undelivered } from '../result.js';
import type { LastAttempt } from '../work/next-step.js';
import { runOf, type ItemFolder } from './folder.js';

/** How an item stands now. Its run may have been resumed by hand, or killed, since the record was written. */
export function lastAttemptOf(folder: ItemFolder): LastAttempt | undefined {
  const record = folder.read();
  const run = runOf(record);
  if (!record || record.result.status === 'verified') return record;
  const { digest, result: recorded } = record;
  // A halt is remembered without its run. Anything else then has nothing to go on from.
  if (!run) return recorded.status === 'halted' ? record : undefined;
  try {
    const view = readView(run);
    const result = resultOfRun(recorded, view, recorded.base ?? '');
    return {
      digest,
      leftUsd: view.loop.rails.maxCostUsd - dollarsOf(view),
      result: result.status === 'verified' ? undelivered(result, 'Run the queue again.') : result,
    };
  } catch (error) {
    const { code: cause, message: reason } = asRefusal(error);
    return { digest, result: { ...recorded, status: 'error', cause, reason } };
  }
}
