import { asRefusal } from '../../errors/system.js';
import type { Env } from '../../process/environment.js';
import type { RunOutcome } from '../../run/finish.js';
import type { Repository } from '../../workspace/repository.js';
import { branchFor } from '../item.js';
import { resultOfRun, undelivered, type ItemResult } from '../result.js';
import { commitMessageFor } from '../work/commit-message.js';
import { createBranch, startingPoint } from './branches.js';
import { queueItemAt, type ItemFolder, type ItemRecord } from './folder.js';

/** Records how an item's run ended, and puts verified work on its branch. */
export async function finishItem(
  folder: ItemFolder,
  record: ItemRecord,
  outcome: RunOutcome,
  repository: Repository,
): Promise<ItemResult> {
  let result = resultOfRun(record.result, outcome.view, record.result.base ?? '');
  if (result.status === 'verified') {
    result = await deliver({ ...record, result }, outcome, repository);
  }
  folder.write({ ...record, result });
  if (result.status === 'verified') folder.removeCheckouts();
  return result;
}

/** For a run that was resumed outside its queue. It does nothing with a run that is not an item's. */
export async function finishQueuedRun(
  outcome: RunOutcome,
  env: Env,
): Promise<ItemResult | undefined> {
  const owner = queueItemAt(outcome.folder.stateDir, outcome.view.cwd);
  const [queue, record] = [owner?.queue.read(), owner?.item.read()];
  if (!owner || !queue || record?.result.runId !== outcome.view.runId) return undefined;
  const { repository } = await startingPoint(queue.cwd, env);
  return finishItem(owner.item, record, outcome, repository);
}

async function deliver(
  { result, issue }: ItemRecord,
  outcome: RunOutcome,
  repository: Repository,
): Promise<ItemResult> {
  if (outcome.view.rehearsal) return result;
  const { id, title, base = '' } = result;
  const branch = branchFor(id);
  try {
    const message = commitMessageFor({ title, issue }, outcome);
    const commit = await createBranch(repository, outcome, { branch, base, message });
    return { ...result, branch, commit, reason: `The checks passed. The work is on ${branch}.` };
  } catch (error) {
    return undelivered(result, asRefusal(error).message);
  }
}
