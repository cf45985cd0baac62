import { resultOf, type ItemResult } from '../../result.js';
import { alreadyProposed, type Pull } from '../pulls.js';
import type { Assignment, Plan, Remembered, Shard } from '../records.js';

const VANISHED = 'shard-vanished';

/** An item after the night. */
export interface Entry {
  result: ItemResult;
  /** What the next night needs to know of it. */
  remembered?: Remembered;
}

export interface NightReport {
  /** From the shards that reported, by id. */
  reported: ReadonlyMap<string, ItemResult>;
  /** Those that a shard opened before it vanished. */
  pulls: ReadonlyMap<string, Pull>;
  workflowRun: number;
  newestComment: number;
}

/** Accounts for every item of the plan, whether or not its shard came back. */
export function accountFor(plan: Plan, report: NightReport): Entry[] {
  const jobs = new Map(
    plan.shards.flatMap((shard) =>
      shard.items.map((assignment) => [assignment.id, { shard, assignment }]),
    ),
  );
  return plan.items.map(({ digest, result: planned, past }): Entry => {
    const job = jobs.get(planned.id);
    if (!job) return { result: planned, remembered: past };
    const pull = report.pulls.get(planned.id);
    const result = pull
      ? alreadyProposed(planned, pull)
      : (report.reported.get(planned.id) ??
        vanished(planned, job.shard, job.assignment.base ?? plan.base));
    if (result.pullRequest !== undefined) return { result };
    if (!replacesMemory(result, job.assignment)) return { result, remembered: past };
    const approvals = Object.entries(job.assignment.answers ?? {}).filter(
      ([, { approved }]) => approved,
    );
    const { workflowRun, newestComment: after } = report;
    return {
      result,
      remembered: { digest, result, workflowRun, after, approvals: Object.fromEntries(approvals) },
    };
  });
}

function vanished(item: ItemResult, { name }: Shard, base: string): ItemResult {
  const reason = `The job "${name}" left no report: it was cancelled, timed out or lost its runner. The next night goes on from its last checkpoint.`;
  return { ...resultOf(item, { status: 'error', cause: VANISHED, reason }), base };
}

/**
 * Whether a result replaces what was known. One without a run does not, so an answer that was not
 * used still stands. A new run whose shard vanished may have left a checkpoint, under its base.
 */
function replacesMemory({ cause, runId }: ItemResult, assignment: Assignment): boolean {
  return cause === VANISHED ? assignment.base === undefined : runId !== undefined;
}
