import { randomUUID } from 'node:crypto';
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../api/client.js';
import type { JobContext } from '../context.js';
import { withScratchFolder } from '../scratch.js';
import { MAX_CHECKPOINT_BYTES } from './checkpoint-format.js';
import { transfer } from './transfer.js';
import { CHECKPOINT_FILE, type TransferRequest } from './transfer-request.js';

export interface Found {
  source: 'cache' | 'artifact';
  /** Absent if the source could not be read. */
  bytes?: Buffer;
  problem?: string;
}

/** The checkpoints of one run: in the cache, and as a fallback in the evidence artifact. */
export class CheckpointStore {
  /**
   * @param api Without it, no artifact is looked for.
   * @param name Both the artifact's name and the start of every cache key.
   */
  constructor(
    private readonly context: JobContext,
    private readonly api: Api | undefined,
    readonly name: string,
  ) {}

  /** Says why, if the save failed. Entries are immutable, so each has a new key. */
  save(bytes: Buffer, signal?: AbortSignal): Promise<string | undefined> {
    return withScratchFolder(this.context, async (folder) => {
      writeFileSync(join(folder, CHECKPOINT_FILE), bytes);
      const key = `${this.name}-${randomUUID()}`;
      const result = await transfer(this.context, folder, { kind: 'save-cache', key }, signal);
      return result.done ? undefined : (result.problem ?? 'the cache refused it');
    });
  }

  /** The newest checkpoint from each source in turn, for as long as the caller wants another. */
  async *candidates(): AsyncGenerator<Found> {
    yield* await this.fetch('cache', { kind: 'restore-cache', prefix: `${this.name}-` });
    const request = await this.artifactRequest();
    if (request) yield* await this.fetch('artifact', request);
  }

  private fetch(source: Found['source'], request: TransferRequest): Promise<Found[]> {
    return withScratchFolder(this.context, async (folder) => {
      const result = await transfer(this.context, folder, request);
      if (!result.done) return result.problem ? [{ source, problem: result.problem }] : [];
      const file = join(folder, CHECKPOINT_FILE);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (stats?.isFile() && stats.size <= MAX_CHECKPOINT_BYTES) {
        return [{ source, bytes: readFileSync(file) }];
      }
      return [{ source, problem: 'it holds no checkpoint of a usable size' }];
    });
  }

  private async artifactRequest(): Promise<TransferRequest | undefined> {
    const { context, api, name } = this;
    if (!api?.token) return undefined;
    const listing = await api.octokit.rest.actions
      .listArtifactsForRepo({ ...api.repo, name, request: { retries: 1 } })
      .then(({ data }) => data.artifacts.filter((artifact) => artifact.name === name))
      .catch(() => undefined);
    // A fork's workflow can upload an artifact of any name.
    const found = listing?.find(
      ({ expired, workflow_run: run }) =>
        !expired &&
        run &&
        (run.id === context.runId || run.head_repository_id === run.repository_id),
    );
    const workflowRunId = found?.workflow_run?.id;
    if (found && workflowRunId !== undefined) {
      const findBy = {
        token: api.token,
        workflowRunId,
        repositoryOwner: context.owner,
        repositoryName: context.repo,
      };
      return { kind: 'download-earlier-artifact', id: found.id, findBy };
    }
    // Without `actions: read`, only this workflow run's own artifacts can be had.
    return listing ? undefined : { kind: 'download-artifact', name };
  }
}
