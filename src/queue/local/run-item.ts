import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { endings } from '../../engine/endings.js';
import type { RunOutcome } from '../../run/finish.js';
import type { RunHost } from '../../run/host.js';
import { resumeRun } from '../../run/resume.js';
import { startRun } from '../../run/start.js';
import { newRunId, RunFolder } from '../../run/store/folder.js';
import { packTrees, storedTrees } from '../../run/store/pack.js';
import { readEvents } from '../../run/store/read.js';
import type { Workspace } from '../../workspace/workspace.js';
import { checkOut, type Site } from '../checkout.js';
import { slug } from '../item.js';
import type { Task } from '../next-step.js';
import { resultOf, type ItemResult } from '../result.js';
import { finishItem } from './finish.js';
import { runOf, type ItemFolder, type ItemRecord } from './folder.js';

export interface LocalSite extends Site {
  stateDir: string;
}

/** Starts or resumes one item in its own checkout. */
export async function runItem(
  task: Task,
  folder: ItemFolder,
  site: LocalSite,
  host: RunHost,
): Promise<ItemResult> {
  const earlier = task.runId === undefined ? undefined : folder.read();
  const run = runOf(earlier);
  if (earlier && run) {
    return finishItem(
      folder,
      earlier,
      await resume(task, folder, run, site, host),
      site.repository,
    );
  }

  const { item, base } = task;
  const { stateDir, repository } = site;
  const runId = `${slug(item.id) || 'item'}-${newRunId()}`;
  folder.removeCheckouts();
  const cwd = await checkOut(task, folder.checkoutFor(runId), site);
  // Written first, so that the next night finds the run even if this process is killed.
  const record: ItemRecord = {
    digest: item.digest,
    issue: item.issue,
    runDir: RunFolder.of(stateDir, cwd, runId).dir,
    result: { ...resultOf(item, endings.interrupted('killed')), runId, base },
  };
  folder.write(record);
  const prepare = (workspace: Workspace): Promise<object> => outliveCheckout(workspace, site);
  const outcome = await startRun({ loop: item.loop, cwd, stateDir, runId, prepare }, host);
  return finishItem(folder, record, outcome, repository);
}

async function resume(
  task: Task,
  folder: ItemFolder,
  run: RunFolder,
  site: Site,
  host: RunHost,
): Promise<RunOutcome> {
  const root = folder.checkoutFor(run.runId);
  if (existsSync(root)) return resumeRun({ folder: run }, host);
  // Someone removed the checkout. The run's snapshots bring its files back.
  const restoredPack = await packTrees(
    storedTrees(run, site.env),
    readEvents(run),
    `${task.base}^{tree}`,
  );
  return resumeRun({ folder: run, cwd: await checkOut(task, root, site), restoredPack }, host);
}

/** Makes the run's snapshots borrow from the repository alone, since the checkout will be removed. */
function outliveCheckout({ gitDir }: Workspace, { repository }: Site): Promise<object> {
  writeFileSync(
    join(gitDir, 'objects/info/alternates'),
    `${join(repository.commonDir, 'objects')}\n`,
  );
  return Promise.resolve({});
}
