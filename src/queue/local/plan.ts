import type { Repository } from '../../workspace/repository.js';
import { branchFor, type Item } from '../item.js';
import { isTask, nextStep, type Task } from '../next-step.js';
import { resultOf, type ItemResult } from '../result.js';
import { checkBranchesFree, isMerged, itemBranches } from './branches.js';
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
  const stepFor = async (item: Item): Promise<Task | ItemResult> => {
    const past = pastOf(folder.item(item.id));
    const commit = branches.get(item.id);
    if (commit) return alreadyDone(item, commit, past?.result);
    const asked = retry === true ? past?.result.status === 'halted' : retry.includes(item.id);
    const last = past?.digest === item.digest && !asked ? past.result : undefined;
    if (last?.commit && (await isMerged(repository, last.commit, base))) return merged(last);
    return nextStep(item, past, { base, retry: asked, answered: approver !== undefined });
  };
  const steps: (Task | ItemResult)[] = [];
  for (const item of items) steps.push(await stepFor(item));
  const wanted = steps.filter(isTask).map(({ item }) => item.id);
  await checkBranchesFree(repository, wanted);
  return steps;
}

/** Deleting a branch once it is merged is tidying up, and no wish to pay for the item again. */
function merged(last: ItemResult): ItemResult {
  const reason = `Its work is merged. \`loopseal queue --retry ${last.id}\` does it again.`;
  return { ...last, cause: 'already-done', reason, branch: null, commit: undefined };
}

function alreadyDone(item: Item, commit: string, last: ItemResult | undefined): ItemResult {
  const branch = branchFor(item.id);
  const reason = `The branch ${branch} exists. Delete it to have the item done again.`;
  const standing = { status: 'verified', cause: 'already-done', reason } as const;
  const known = last?.commit === commit ? last : resultOf(item, standing);
  return { ...known, ...standing, branch, commit };
}
