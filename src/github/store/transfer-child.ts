import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { errorMessage } from '../../errors/system.js';
import { CHECKPOINT_FILE, RESULT_PREFIX } from './transfer-request.js';
import type { TransferRequest, TransferResult } from './transfer-request.js';

/** The child's side of `transfer`: a request on stdin, its result on stdout. */
export async function serveTransfer(): Promise<void> {
  const request = (await json(process.stdin)) as TransferRequest;
  const result = await perform(request, process.cwd()).then(
    (id): TransferResult => (id === undefined ? { done: false } : { done: true, id: String(id) }),
    (error: unknown): TransferResult => ({ done: false, problem: errorMessage(error) }),
  );
  process.stdout.write(`\n${RESULT_PREFIX}${JSON.stringify(result)}\n`);
}

async function perform(
  request: TransferRequest,
  path: string,
): Promise<string | number | undefined> {
  if (request.kind === 'save-cache' || request.kind === 'restore-cache') {
    const cache = await import('@actions/cache');
    if (!cache.isFeatureAvailable()) throw new Error('this runner has no cache service');
    if (request.kind === 'restore-cache') {
      return cache.restoreCache([CHECKPOINT_FILE], request.prefix, [request.prefix]);
    }
    return (await cache.saveCache([CHECKPOINT_FILE], request.key)) === -1 ? undefined : request.key;
  }
  const { default: artifacts } = await import('@actions/artifact');
  switch (request.kind) {
    case 'upload-artifact': {
      const files = readdirSync(path, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name));
      const upload = async (): Promise<number | undefined> =>
        (await artifacts.uploadArtifact(request.name, files, path)).id;
      return upload().catch(async (error: unknown) => {
        // Artifacts are immutable, so one from an earlier attempt of this workflow run must go.
        if (!errorMessage(error).includes('(409)')) throw error;
        await artifacts.deleteArtifact(request.name);
        return upload();
      });
    }
    case 'download-artifact': {
      const listing = await artifacts.listArtifacts({ latest: true });
      const id = listing.artifacts.find(({ name }) => name === request.name)?.id;
      if (id !== undefined) await artifacts.downloadArtifact(id, { path });
      return id;
    }
    case 'download-earlier-artifact':
      await artifacts.downloadArtifact(request.id, { path, findBy: request.findBy });
      return request.id;
  }
}
