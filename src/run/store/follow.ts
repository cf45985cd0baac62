import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LedgerEvent } from '../../engine/events.js';
import type { RunView } from '../../report/view.js';
import type { RunFolder } from './folder.js';
import { isLive, readEvents, viewIn } from './read.js';

const POLL_MS = 200;

/** Changes whenever the run's view would, and costs no read of its ledger. */
export const versionOf = (folder: RunFolder): string =>
  `${isLive(folder) ? 'live' : 'idle'}-${statSync(folder.ledgerFile).size}`;

/** Follows a run that another process holds, until it stops or `signal` ends the wait. */
export async function followRun(
  folder: RunFolder,
  signal: AbortSignal,
  onChange: (view: RunView, newEvents: LedgerEvent[]) => void,
): Promise<RunView> {
  for (let seen = 0; ;) {
    const version = versionOf(folder);
    const live = isLive(folder);
    const events = readEvents(folder);
    const view = viewIn(folder, events, live);
    onChange(view, events.slice(seen));
    seen = events.length;
    if (!live || signal.aborted) return view;
    await changeFrom(version, folder, signal);
  }
}

async function changeFrom(version: string, folder: RunFolder, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && versionOf(folder) === version) await sleep(POLL_MS);
}
