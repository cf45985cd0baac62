import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { LedgerEvent } from '../../engine/events.js';
import { fold } from '../../engine/fold/fold.js';
import { plansItself, type RunState } from '../../engine/state.js';
import { describeBreak, readChain } from '../../ledger/chain.js';
import { readWholeLedger } from '../../ledger/ledger.js';
import type { Loop } from '../../loopfile/loop.js';
import type { Env } from '../../process/environment.js';
import { blobsOf } from '../../run/store/audit.js';
import { isRunId, type RunFolder } from '../../run/store/folder.js';
import { packTrees, storedTrees } from '../../run/store/pack.js';
import { sha256 } from '../../text/digest.js';
import { decodeCheckpoint, encodeCheckpoint, type Checkpoint } from '../store/checkpoint-format.js';
import { loopDigest } from './identity.js';

/** A checkpoint that is whole, and belongs to the run that is wanted. */
export interface Opened {
  checkpoint: Checkpoint;
  state: RunState;
}

/** Packs a run as it stands, even while it goes on. Undefined if it is past the size limit. */
export async function packRun(
  folder: RunFolder,
  {
    key,
    workflowRun,
    env,
    ledgerKey,
  }: Pick<Checkpoint, 'key' | 'workflowRun'> & { env: Env; ledgerKey?: string },
): Promise<Buffer | undefined> {
  const { records, head, length } = readWholeLedger<LedgerEvent>(folder.ledgerFile, ledgerKey);
  const ledger = readFileSync(folder.ledgerFile).toString('utf8', 0, length);
  const blobs = [...new Set(records.flatMap(blobsOf))].map((ref) => folder.blobs.get(ref));
  const pack = await packTrees(storedTrees(folder, env), records, fold(records).start.baseTree);
  return encodeCheckpoint({ key, workflowRun, ledger, head, blobs, pack: pack.toString('base64') });
}

/** Anything that could write to the cache may have made these bytes. */
export function openCheckpoint(
  bytes: Buffer,
  wanted: { key: string; loop: Loop; ledgerKey?: string },
): Opened | { problem: string } {
  const checkpoint = decodeCheckpoint(bytes);
  if ('problem' in checkpoint) return checkpoint;
  if (checkpoint.key !== wanted.key) return { problem: 'it belongs to another loop or commit' };
  const { records, broken } = readChain<LedgerEvent>(
    checkpoint.ledger,
    checkpoint.head,
    wanted.ledgerKey,
  );
  if (broken) return { problem: `in its ledger, ${describeBreak(broken)}` };
  try {
    const state = fold(records);
    // The loop in the ledger is the one that would run, so it must be the trusted one.
    const running = plansItself(wanted.loop) ? state.start.loop : state.loop;
    if (loopDigest(running) !== loopDigest(wanted.loop)) {
      return { problem: 'it holds another loop' };
    }
    const held = new Set(checkpoint.blobs.map(sha256));
    if (!records.flatMap(blobsOf).every((ref) => held.has(ref))) {
      return { problem: 'an output is missing or altered' };
    }
    if (isRunId(state.start.runId)) return { checkpoint, state };
  } catch {
    // A well-formed chain can still hold events that no run would write.
  }
  return { problem: 'its ledger is not that of a run' };
}

/** Writes a checkpoint's ledger and blobs into an empty run folder. */
export function unpackRun({ ledger, blobs }: Checkpoint, folder: RunFolder): void {
  rmSync(folder.dir, { recursive: true, force: true });
  mkdirSync(folder.dir, { recursive: true, mode: 0o700 });
  writeFileSync(folder.ledgerFile, ledger);
  for (const text of blobs) folder.blobs.put(text);
}
