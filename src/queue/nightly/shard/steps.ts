import { Refusal } from '../../../errors/refusal.js';
import { asRefusal } from '../../../errors/system.js';
import type { Api } from '../../../github/api/client.js';
import type { Queue } from '../../file/load.js';
import { fetchIssue } from '../../issues/fetch.js';
import { issueItem } from '../../issues/goals.js';
import type { Item } from '../../item.js';
import { resultOf } from '../../result.js';
import { nextStep, skip, type ItemStep } from '../../work/next-step.js';
import type { AssignedTask } from '../plan/shards.js';
import type { Shard } from '../records.js';

/** A shard's work. Issues are read and judged again, since they can be edited after the plan is made. */
export async function shardSteps(
  { items: assignments }: Shard,
  queue: Queue,
  api: Api,
  head: string,
): Promise<ItemStep<AssignedTask>[]> {
  const listed = new Map(queue.items.map((item) => [item.id, item]));
  const steps: ItemStep<AssignedTask>[] = [];
  for (const assignment of assignments) {
    const { id, base = head, runId } = assignment;
    try {
      const item = listed.get(id) ?? (await itemFromIssue(id, queue, api));
      const step = nextStep(item, undefined, { base, retry: false, answered: false });
      steps.push(
        step.kind === 'run' ? { kind: 'run', task: { ...step.task, runId, assignment } } : step,
      );
    } catch (error) {
      const { code: cause, message: reason } = asRefusal(error);
      steps.push(skip(resultOf({ id, title: id }, { status: 'error', cause, reason })));
    }
  }
  return steps;
}

async function itemFromIssue(id: string, { path, issues }: Queue, api: Api): Promise<Item> {
  const [, number] = /^issue-(\d+)$/.exec(id) ?? [];
  if (issues && number) return issueItem(api, await fetchIssue(api, Number(number)), issues);
  throw new Refusal(
    'unknown-item',
    `${path} has no item "${id}". Check out the same commit in every job.`,
  );
}
