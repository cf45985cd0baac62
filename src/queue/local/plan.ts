import type { Repository } from '../../workspace/repository.js';
import { branchFor, type Item } from '../item.js';
import { nextStep, type Task } from '../next-step.js';
import { resultOf, type ItemResult } from '../result.js';
import { itemBranches } from './branches.js';
import type { QueueFolder } from './folder.js';
import { pastOf } from './past.js';

export interface Wishes {
  /** Ids to start anew. `true` stands for all that halted. */
  retry?: readonly string[] | true;
  /** Who approves every gate. */
  approver?: string;
}

/** For each item, the work to do or how it stands without any. It writes nothing. */
export async function planLocally(
  items: readonly Item[],
  folder: QueueFolder,
  { repository, base }: { repository: Repository; base: string },
  { retry = [], approver }: Wishes,
): Promise<(Task | ItemResult)[]> {
  const branches = await itemBranches(repository);
  return items.map((item) => {
    const past = pastOf(folder.item(item.id));
    const commit = branches.get(item.id);
    if (commit) return alreadyDone(item, commit, past?.result);
    const asked = retry === true ? past?.result.status === 'halted' : retry.includes(item.id);
    return nextStep(item, past, { base, retry: asked, answered: approver !== undefined });
  });
}

function alreadyDone(item: Item, commit: string, last: ItemResult | undefined): ItemResult {
  const branch = branchFor(item.id);
  const reason = `The branch ${branch} exists. Delete it to have the item done again.`;
  const standing = { status: 'verified', cause: 'already-done', reason } as const;
  const known = last?.commit === commit ? last : resultOf(item, standing);
  return { ...known, ...standing, branch, commit };
}
