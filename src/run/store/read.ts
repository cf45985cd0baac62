import type { LedgerEvent } from '../../engine/events.js';
import { Refusal } from '../../errors/refusal.js';
import { readWholeLedger } from '../../ledger/ledger.js';
import { lockHolder } from '../../ledger/lock.js';
import { viewOf, type RunView } from '../../report/view.js';
import type { RunFolder } from './folder.js';

/** A stored run's events. A damaged ledger is refused. */
export function readEvents(folder: RunFolder, ledgerKey?: string): LedgerEvent[] {
  const { records } = readWholeLedger<LedgerEvent | null>(folder.ledgerFile, ledgerKey);
  if (records[0]?.type === 'run-started') return records as LedgerEvent[];
  throw new Refusal(
    'ledger-damaged',
    `The ledger ${folder.ledgerFile} does not begin with the start of a run. Restore it from a copy, or start a new run.`,
  );
}

export const isLive = (folder: RunFolder): boolean => lockHolder(folder.lockDir) !== undefined;

/** Reads a run, finished or not, without its workspace. */
export function readView(folder: RunFolder, ledgerKey?: string): RunView {
  // Asked first: a run that ends in between then shows its ending, and is not taken for killed.
  const live = isLive(folder);
  return viewIn(folder, readEvents(folder, ledgerKey), live);
}

export function viewIn(folder: RunFolder, events: readonly LedgerEvent[], live: boolean): RunView {
  return viewOf(events, {
    live,
    journal: folder.ledgerFile,
    readBlob: (ref) => folder.blobs.get(ref),
  });
}

/** For a report over many runs, which one damaged ledger must not stop. */
export function readableViews(
  folders: readonly RunFolder[],
  warn: (message: string) => void,
): RunView[] {
  return folders.flatMap((folder) => {
    try {
      return readView(folder);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(`Left out ${folder.runId}. ${error.message}`);
      return [];
    }
  });
}
