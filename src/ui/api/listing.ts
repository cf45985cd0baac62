import { dollarsOf } from '../../engine/call.js';
import { asRefusal } from '../../errors/system.js';
import { listQueues, type QueueListing } from '../../queue/local/list.js';
import { awaitsAnswer } from '../../report/next-steps.js';
import { listRuns } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { versionOf } from '../../run/store/follow.js';
import { readView } from '../../run/store/read.js';
import type { Listing, QueueRow, RunRow } from '../protocol.js';
import type { Site } from '../site.js';

const MAX_RUNS = 100;

/** The page asks twice a second, so a ledger is read again only when it has changed. */
export function runLister({ stateDir, cwd }: Site): () => Listing {
  const known = new Map<string, { version: string; row: RunRow }>();
  const cachedRow = (folder: RunFolder): RunRow => {
    const [version, last] = [versionOf(folder), known.get(folder.dir)];
    const row = last?.version === version ? last.row : rowOf(folder);
    known.set(folder.dir, { version, row });
    return row;
  };
  return () => {
    const all = listRuns(stateDir, cwd);
    const runs = all.slice(0, MAX_RUNS).map(cachedRow);
    const queues = listQueues(stateDir)
      .filter((queue) => queue.cwd === cwd)
      .map(queueRow);
    return { cwd, runs, omitted: all.length - runs.length, queues };
  };
}

function queueRow({ file, running, updatedAt, items }: QueueListing): QueueRow {
  const rows = items.map((item) => {
    const { id, runId, status, reason } = item;
    return { name: id, runId, status, reason, costUsd: dollarsOf(item) };
  });
  return { file, running, updatedAt, items: rows };
}

/** One damaged run must not hide the others. */
function rowOf(folder: RunFolder): RunRow {
  const { runId } = folder;
  try {
    const view = readView(folder);
    const { name, status, reason, updatedAt, gates } = view;
    const row = { runId, name, status, reason, updatedAt, costUsd: dollarsOf(view) };
    const [gate] = awaitsAnswer(view) ? gates : [];
    return gate ? { ...row, status: 'parked', reason: `${gate.node} asks: ${gate.question}` } : row;
  } catch (error) {
    return { runId, name: runId, status: 'error', reason: asRefusal(error).message, costUsd: 0 };
  }
}
