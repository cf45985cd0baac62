import { rmSync } from 'node:fs';
import type { LedgerEvent } from '../../engine/events.js';
import { Refusal } from '../../errors/refusal.js';
import type { Rails } from '../../loopfile/loop.js';
import type { RunOutcome } from '../../run/finish.js';
import type { RunHost } from '../../run/host.js';
import { resumeRun } from '../../run/resume.js';
import { startRun, type StartRequest } from '../../run/start.js';
import { RunFolder } from '../../run/store/folder.js';
import { BackgroundSaver } from '../store/background-saver.js';
import { openCheckpoint, unpackRun, type Opened } from './checkpoint.js';
import { unsavedNote, type Checkpoints } from './checkpoints.js';

export interface CheckpointedRun {
  /** How to start, if there is nothing to resume. */
  request: StartRequest;
  host: RunHost;
  /** Absent where checkpoints are switched off. */
  checkpoints?: Checkpoints;
  /** A run that an earlier step of this job left. */
  local?: RunFolder;
  /** Looks for no checkpoint, but still saves new ones. */
  fresh?: boolean;
  /** Whether to go on from a checkpoint. By default, from any. */
  accepts?: (found: Opened) => boolean;
  /** The rails for a resumed run with this id, or for a new one. By default, the loop's. */
  railsFor?: (runId?: string) => Rails;
  /** Is told, in plain text, about checkpoints that were discarded or not saved. */
  note: (text: string) => void;
}

/** The refusals by which a checkpoint turns out not to fit, before it has changed anything. */
const UNUSABLE = ['foreign-checkpoint', 'git-failed', 'ledger-damaged'];

/** Resumes a run from its checkpoint or starts it, and saves it as it goes and once it stops. */
export async function runWithCheckpoints(job: CheckpointedRun): Promise<RunOutcome> {
  const { checkpoints } = job;
  let saver: BackgroundSaver | undefined;
  const onEvent: RunHost['onEvent'] = (event, run) => {
    saver ??= checkpoints && new BackgroundSaver((signal) => checkpoints.save(run.folder, signal));
    if (isWorthSaving(event)) saver?.request();
    job.host.onEvent?.(event, run);
  };
  try {
    return await resumeOrStart({ ...job, host: { ...job.host, onEvent } });
  } finally {
    const problem = await saver?.finish();
    if (problem) job.note(unsavedNote(problem));
  }
}

/** A call's start is saved too, so that one which dies with the runner is still charged. */
function isWorthSaving(event: LedgerEvent): boolean {
  return (
    event.type === 'call-started' ||
    (event.type === 'node-finished' && event.result.input !== undefined)
  );
}

async function resumeOrStart(job: CheckpointedRun): Promise<RunOutcome> {
  const { request, host, local, railsFor = () => request.loop.rails } = job;
  const resume = (folder: RunFolder, restoredPack?: Buffer): Promise<RunOutcome> =>
    resumeRun({ folder, cwd: request.cwd, rails: railsFor(folder.runId), restoredPack }, host);
  if (local) return resume(local);

  for await (const { source, found } of usableCheckpoints(job)) {
    if (job.accepts?.(found) === false) break;
    const folder = RunFolder.of(request.stateDir, request.cwd, found.state.start.runId);
    unpackRun(found.checkpoint, folder);
    try {
      return await resume(folder, Buffer.from(found.checkpoint.pack, 'base64'));
    } catch (error) {
      if (!(error instanceof Refusal && UNUSABLE.includes(error.code))) throw error;
      rmSync(folder.dir, { recursive: true, force: true });
      job.note(discardedNote(source, 'it does not fit the files that are checked out'));
    }
  }
  return startRun({ ...request, loop: { ...request.loop, rails: railsFor() } }, host);
}

async function* usableCheckpoints(
  job: CheckpointedRun,
): AsyncGenerator<{ source: string; found: Opened }> {
  const { checkpoints, request, host, note } = job;
  if (!checkpoints || job.fresh) return;
  const wanted = { key: checkpoints.name, loop: request.loop, ledgerKey: host.ledgerKey };
  // The cache holds a run in mid-flight if its last save failed. The artifact may have the rest.
  let midFlight: Opened | undefined;
  for await (const { source, bytes, problem } of checkpoints.store.candidates()) {
    const found = bytes && openCheckpoint(bytes, wanted);
    if (!found) note(`No checkpoint could be read from the ${source} (${problem ?? ''}).`);
    else if ('problem' in found) note(discardedNote(source, found.problem));
    else if (source === 'cache' && !found.state.ending) midFlight = found;
    else if (found.checkpoint.ledger.startsWith(midFlight?.checkpoint.ledger ?? '')) {
      yield { source, found };
    }
  }
  if (midFlight) yield { source: 'cache', found: midFlight };
}

const discardedNote = (source: string, problem: string): string =>
  `A checkpoint from the ${source} was discarded: ${problem}.`;
