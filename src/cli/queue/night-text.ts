import { aligned } from '../../text/columns.js';
import { plural, usd } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { conflictWarnings } from '../../queue/conflicts.js';
import { headline, type ItemResult } from '../../queue/result.js';
import type { Night } from '../../queue/local/run-queue.js';

const HOW_TO_RETRY =
  'A halted item waits until it or HEAD changes. `loopseal queue --retry [id]` starts it anew.';

/** A line for each item, and the totals. */
export function nightText({ results, conflicts }: Night, budgetUsd: number | undefined): string {
  const rows = results.map((result) => [
    result.status,
    result.id,
    usd(result.spentUsd),
    detail(result),
  ]);
  const halted = results.some(({ status, runId }) => status === 'halted' && runId);
  return [
    ...aligned(rows),
    '',
    ...conflictWarnings(conflicts).map((warning) => `warning: ${warning}`),
    ...(halted ? [HOW_TO_RETRY] : []),
    headline(results, budgetUsd),
  ].join('\n');
}

function detail({ status, cause, branch, reason, runId = '', gaps = [] }: ItemResult): string {
  if (branch) {
    const notes = [
      ...(cause === 'already-done' ? ['done earlier'] : []),
      ...(gaps.length > 0 ? [plural(gaps.length, 'gap')] : []),
    ];
    return notes.length > 0 ? `${branch} (${notes.join(', ')})` : branch;
  }
  if (status === 'parked') {
    return `Answer with \`loopseal resume ${runId} --approve\` or --reject. \`status\` shows what it asks.`;
  }
  return oneLine(reason, 300) + (runId && status === 'halted' ? ` Run ${runId}` : '');
}
