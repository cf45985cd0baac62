import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { endings } from '../engine/endings.js';

import type { JobContext } from '../github/context.js';
import { unsavedNote } from '../github/session/checkpoints.js';
import { endRegisteredGroups } from '../process/groups.js';
import { RunFolder } from '../run/store/folder.js';
import { readView } from '../run/store/read.js';
import type { StepResult } from './command.js';
import { failureEnding } from './failure.js';
import { readRecord } from './loop/record.js';
import { Session } from './loop/session.js';
import { endingOf, wrapUp, type Finish } from './loop/wrap-up.js';
import { readSettings } from './settings.js';

/** The folders that a transfer or a delivery leaves if the step is killed in the middle of it. */
const SCRATCH = /^loopseal-(staging|transfer|outbox)-\w{6}$/;

/** The post step: reports a run that its step left paused or open, and removes what it kept here. */
export async function afterJob(context: JobContext, dir: string): Promise<StepResult | undefined> {
  const remove = (path: string): void =>
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    const record = readRecord(dir);
    if (!record || record.result) return undefined;
    const session = new Session(context, readSettings(), dir, record);
    const finish = await salvage(session).catch((error: unknown) => ({
      ending: failureEnding(error),
    }));
    return await wrapUp(session, finish);
  } finally {
    const scratch = readdirSync(context.tempDir).filter((name) => SCRATCH.test(name));
    [dir, ...scratch.map((name) => join(context.tempDir, name))].forEach(remove);
  }
}

async function salvage({ record, settings, checkpoints, reporter }: Session): Promise<Finish> {
  const killed = endings.interrupted('killed');
  if (record.runDir === undefined) return { ending: killed };
  const folder = new RunFolder(record.runDir);
  endRegisteredGroups(folder.processRegistry);
  const view = readView(folder, settings.ledgerKey);
  const problem = await checkpoints?.save(folder);
  if (problem) reporter.note(unsavedNote(problem));
  // Only the step that watched a run may call it verified: an agent can write to this disk.
  const ending = view.status === 'verified' ? killed : endingOf(view);
  return { ending, run: { folder, view: { ...view, ...ending } } };
}
