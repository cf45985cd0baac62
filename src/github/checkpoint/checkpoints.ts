import { fold } from '../../engine/fold/fold.js';
import type { RunFolder } from '../../run/store/folder.js';
import { storedTrees, treesNamedBy } from '../../run/store/pack.js';
import { readEvents } from '../../run/store/read.js';
import type { Api } from '../api/client.js';
import type { JobContext } from '../context.js';
import { TOO_LARGE, unusable, type Unusable } from './format.js';
import { CheckpointStore } from './store.js';
import { packRun } from './pack.js';
import { leakInSnapshots } from '../evidence/leaks.js';

/** One run's checkpoints, as this job packs and saves them. */
export class Checkpoints {
  readonly store: CheckpointStore;
  private readonly cleanSnapshots = new Set<string>();

  /** @param name From `storageName`. */
  constructor(
    private readonly context: JobContext,
    api: Api | undefined,
    readonly name: string,
    private readonly ledgerKey?: string,
  ) {
    this.store = new CheckpointStore(context, api, name);
  }

  /** Undefined if the run may not or cannot be saved. */
  async pack(folder: RunFolder): Promise<Buffer | undefined> {
    const packed = await this.tryPack(folder);
    return packed.ok ? packed.bytes : undefined;
  }

  /** Says why, if the save failed. */
  async save(folder: RunFolder, signal?: AbortSignal): Promise<string | undefined> {
    const packed = await this.tryPack(folder);
    return packed.ok ? this.store.save(packed.bytes, signal) : packed.problem;
  }

  private async tryPack(folder: RunFolder): Promise<{ ok: true; bytes: Buffer } | Unusable> {
    const { name: key, ledgerKey, context } = this;
    const bytes = await packRun(folder, {
      key,
      ledgerKey,
      workflowRun: context.runId,
      env: context.env,
    });
    if (!bytes) return unusable(TOO_LARGE);
    // Only now, since the run goes on: every snapshot that was packed is in the ledger by this time.
    const leaked = await this.leakedCredential(folder);
    return leaked ? unusable(`its files contain the value of ${leaked}`) : { ok: true, bytes };
  }

  /** Whoever can open a pull request may be able to read the cache. */
  private async leakedCredential(folder: RunFolder): Promise<string | undefined> {
    const { env } = this.context;
    const events = readEvents(folder, this.ledgerKey);
    const unseen = treesNamedBy(events).filter((tree) => !this.cleanSnapshots.has(tree));
    const { baseTree } = fold(events).start;
    const leaked = await leakInSnapshots(storedTrees(folder, env), baseTree, unseen, env);
    if (!leaked) for (const tree of unseen) this.cleanSnapshots.add(tree);
    return leaked;
  }
}

export const unsavedNote = (problem: string): string =>
  `The checkpoint could not be saved (${problem}). Unless the evidence artifact has one, a later job will repeat work.`;
