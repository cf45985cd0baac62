import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { LedgerEvent } from '../../../src/engine/events.js';
import { readChain } from '../../../src/ledger/chain.js';
import { tempDir } from '../project.js';
import type { GitHubStandIn } from './stand-in.js';

/** The newest checkpoint in the cache, out of the archive that the cache client made. */
export function savedCheckpoint({ results }: GitHubStandIn) {
  const entry = results.caches.at(-1);
  if (!entry) return undefined;
  const archive = join(tempDir(), 'archive');
  writeFileSync(archive, results.blobs.get(entry.blob)!);
  return execFileSync('tar', ['-xOf', archive]);
}

export function savedEvents(github: GitHubStandIn) {
  const bytes = savedCheckpoint(github);
  return bytes
    ? readChain<LedgerEvent>(JSON.parse(gunzipSync(bytes).toString()).ledger).records
    : [];
}
