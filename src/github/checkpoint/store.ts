import { randomUUID } from 'node:crypto';
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../api/client.js';
import type { JobContext } from '../context.js';
import { withScratchFolder } from '../scratch.js';
import { MAX_CHECKPOINT_BYTES, unusable, type Unusable } from './format.js';
import { transfer } from '../transfer/transfer.js';
import { CHECKPOINT_FILE, type TransferRequest } from '../transfer/request.js';

export type Download = { source: 'cache' | 'artifact' } & ({ ok: true; bytes: Buffer } | Unusable);

type Artifact = Awaited<
  ReturnType<Api['octokit']['rest']['actions']['listArtifactsForRepo']>
>['data']['artifacts'][number];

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

  /** The newest checkpoint of each source that has one. */
  async download(): Promise<Download[]> {
    const downloads = await Promise.all([
      this.fetch('cache', { kind: 'restore-cache', prefix: `${this.name}-` }),
      this.artifactRequest().then((request) => request && this.fetch('artifact', request)),
    ]);
    return downloads.filter((download) => download !== undefined);
  }

  private fetch(
    source: Download['source'],
    request: TransferRequest,
  ): Promise<Download | undefined> {
    return withScratchFolder(this.context, async (folder): Promise<Download | undefined> => {
      const result = await transfer(this.context, folder, request);
      if (!result.done) return result.problem ? { source, ...unusable(result.problem) } : undefined;
      const file = join(folder, CHECKPOINT_FILE);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (stats?.isFile() && stats.size <= MAX_CHECKPOINT_BYTES) {
        return { source, ok: true, bytes: readFileSync(file) };
      }
      return { source, ...unusable('it holds no checkpoint of a usable size') };
    });
  }

  private async artifactRequest(): Promise<TransferRequest | undefined> {
    const { context, api, name } = this;
    if (!api?.token) return undefined;
    const listing = await api.octokit.rest.actions
      .listArtifactsForRepo({ ...api.repo, name, per_page: 100, request: { retries: 1 } })
      .then(({ data }) => data.artifacts.filter((artifact) => artifact.name === name))
      .catch(() => undefined);
    // Without `actions: read`, only this workflow run's own artifacts can be had.
    if (!listing) return { kind: 'download-artifact', name };
    const newest = newestTrusted(listing, context.runId);
    const workflowRunId = newest?.workflow_run?.id;
    if (!newest || workflowRunId === undefined) return undefined;
    const { owner: repositoryOwner, repo: repositoryName } = context;
    const findBy = { token: api.token, workflowRunId, repositoryOwner, repositoryName };
    return { kind: 'download-earlier-artifact', id: newest.id, findBy };
  }
}

/** GitHub lists artifacts in no documented order, and a fork's workflow can upload one of any name. */
function newestTrusted(artifacts: Artifact[], ownRunId: number): Artifact | undefined {
  const isTrusted = ({ workflow_run: run }: Artifact): boolean =>
    run ? run.id === ownRunId || run.head_repository_id === run.repository_id : false;
  return artifacts
    .filter((artifact) => !artifact.expired && isTrusted(artifact))
    .sort((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? ''))[0];
}
