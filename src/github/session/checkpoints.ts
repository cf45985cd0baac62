import { fold } from '../../engine/fold/fold.js';
import type { RunFolder } from '../../run/store/folder.js';
import { storedTrees } from '../../run/store/pack.js';
import { readEvents } from '../../run/store/read.js';
import type { Api } from '../api/client.js';
import type { JobContext } from '../context.js';
import { TOO_LARGE } from '../store/checkpoint-format.js';
import { CheckpointStore } from '../store/checkpoint-store.js';
import { packRun } from './checkpoint.js';
import { leakIn } from './leaks.js';

/** One run's checkpoints, as this job packs and saves them. */
export class Checkpoints {
  readonly store: CheckpointStore;

  /** @param name From `storageName`. */
  constructor(
    private readonly context: JobContext,
    api: Api | undefined,
    readonly name: string,
    private readonly ledgerKey?: string,
  ) {
    this.store = new CheckpointStore(context, api, name);
  }

  pack(folder: RunFolder): Promise<Buffer | undefined> {
    const { env, runId } = this.context;
    return packRun(folder, { key: this.name, workflowRun: runId, env, ledgerKey: this.ledgerKey });
  }

  /** Says why, if the save failed. */
  async save(folder: RunFolder, signal?: AbortSignal): Promise<string | undefined> {
    const bytes = await this.pack(folder);
    if (!bytes) return TOO_LARGE;
    const leaked = await this.leakedCredential(folder);
    return leaked ? `the change contains the value of ${leaked}` : this.store.save(bytes, signal);
  }

  /** Whoever can open a pull request may be able to read the cache. */
  private async leakedCredential(folder: RunFolder): Promise<string | undefined> {
    const { env } = this.context;
    const { start, tree } = fold(readEvents(folder, this.ledgerKey));
    return leakIn(await storedTrees(folder, env).patch(start.baseTree, tree), env);
  }
}

export const unsavedNote = (problem: string): string =>
  `The checkpoint could not be saved (${problem}). A later job can resume this run only from the evidence artifact.`;
