import type { RunFolder } from '../../run/store/folder.js';
import type { Api } from '../api/client.js';
import type { JobContext } from '../context.js';
import { TOO_LARGE } from '../store/checkpoint-format.js';
import { CheckpointStore } from '../store/checkpoint-store.js';
import { packRun } from './checkpoint.js';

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
    return bytes ? this.store.save(bytes, signal) : TOO_LARGE;
  }
}

export const unsavedNote = (problem: string): string =>
  `The checkpoint could not be saved (${problem}). A later job can resume this run only from the evidence artifact.`;
