import { fstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isReview } from '../../../engine/state.js';
import { readStored } from '../../../files/read.js';
import { replaceFile } from '../../../files/replace.js';
import { looksPackaged } from '../../../guards/outside/installed.js';
import { IgnoredFiles, type Inventory } from '../../../guards/outside/inventory.js';
import { isBookkeeping } from '../../../guards/outside/kinds.js';
import type { Loop } from '../../../loopfile/loop.js';
import type { Run } from '../../run.js';
import type { RunFolder } from '../../store/folder.js';
import { guardedTesters, takesCensus } from '../testing.js';

/** What the run knows of the files that git ignores. It belongs to one machine, so not to the ledger. */
export interface IgnoredState {
  /** The ignored files and folders, as git last listed them. */
  roots: string[];
  trusted: Inventory;
  /** Those that an agent made or edited. */
  untrusted: string[];
}

const stateFile = ({ folder }: Run): string => join(folder.dir, 'ignored-files.json');

/** Where a run keeps files while they are out of the workspace. */
export const asideOf = ({ dir }: RunFolder): string => join(dir, 'aside');

export const readIgnoredState = (run: Run): IgnoredState | undefined =>
  readStored(stateFile(run)) as IgnoredState | undefined;

export function writeIgnoredState(run: Run, state: IgnoredState): void {
  replaceFile(stateFile(run), JSON.stringify(state));
}

export const watchesIgnoredFiles = (loop: Loop): boolean =>
  takesCensus(loop) || (!isReview(loop) && guardedTesters(loop).length > 0);

/** Without a census, installed packages are not watched, and the rest only for new files. */
export function ignoredFiles({ workspace, folder, state }: Run): IgnoredFiles {
  const own = [folder.stateDir, state.loop.ledger].flatMap((path) =>
    path ? resolve(workspace.cwd, path) : [],
  );
  // The run's own output may be redirected into an ignored file.
  const logs = [1, 2].map((descriptor) => fstatSync(descriptor, { bigint: true }));
  const isThorough = takesCensus(state.loop);
  return new IgnoredFiles(
    workspace.root,
    (path, stats) =>
      isBookkeeping(path, stats.isDirectory()) ||
      (!isThorough && looksPackaged(workspace.root, path)) ||
      own.includes(join(workspace.root, path)) ||
      logs.some((log) => log.ino === stats.ino && log.dev === stats.dev),
    isThorough,
  );
}

/** Trusts the ignored files as they are, but for those known to be an agent's. Call it when no agent has had a turn since. */
export async function trustIgnoredFiles(run: Run): Promise<void> {
  if (!watchesIgnoredFiles(run.state.loop)) return;
  const roots = await run.workspace.ignored();
  const { trusted: known = {}, untrusted = [] } = readIgnoredState(run) ?? {};
  const trusted = ignoredFiles(run).record(roots, known);
  for (const path of untrusted) trusted[path] = known[path];
  writeIgnoredState(run, { roots, trusted, untrusted });
}
