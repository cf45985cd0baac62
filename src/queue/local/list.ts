import { statSync } from 'node:fs';
import { lockHolder } from '../../ledger/lock.js';
import type { ItemResult } from '../result.js';
import { QueueFolder, type QueueRecord } from './folder.js';
import { lastAttemptOf } from './last-attempt.js';

export interface QueueListing extends QueueRecord {
  running: boolean;
  updatedAt: string;
}

/** The last queue of each working directory, with its items as they stand now. */
export function listQueues(stateDir: string): QueueListing[] {
  return QueueFolder.all(stateDir).flatMap((folder) => {
    const record = folder.read();
    if (!record) return [];
    const current = (listed: ItemResult): ItemResult => {
      const isUnfinished = listed.runId !== undefined && listed.status !== 'verified';
      const now =
        isUnfinished || listed.cause === 'waiting'
          ? lastAttemptOf(folder.item(listed.id))?.result
          : undefined;
      return now ? { ...now, spentUsd: listed.spentUsd, ran: listed.ran } : listed;
    };
    return {
      ...record,
      items: record.items.map(current),
      running: lockHolder(folder.lockDir) !== undefined,
      updatedAt: statSync(folder.recordFile).mtime.toISOString(),
    };
  });
}
