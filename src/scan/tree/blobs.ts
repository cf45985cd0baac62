import type { Git } from '../../workspace/git.js';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;

const MAX_CACHED_BYTES = 64 * 1024 * 1024;

/** A blob's bytes, or why they were not read. */
type Blob = Buffer | 'missing' | 'oversize';

/** Reads blobs with two git processes for all that are asked for together, and not one for each. */
export class Blobs {
  private batch: { oids: Set<string>; done: Promise<Map<string, Blob>> } | undefined;

  private readonly cache = new Map<string, Blob>();
  private fetchedBytes = 0;

  constructor(private readonly git: Git) {}

  async read(oid: string): Promise<Blob> {
    const known = this.cache.get(oid);
    if (known) return known;
    const { oids, done } = (this.batch ??= this.openBatch());
    oids.add(oid);
    return (await done).get(oid) ?? 'missing';
  }

  private openBatch(): NonNullable<Blobs['batch']> {
    const oids = new Set<string>();
    const done = new Promise((resolve) => setImmediate(resolve)).then(() => {
      this.batch = undefined;
      return this.fetch([...oids]);
    });
    return { oids, done };
  }

  private async fetch(oids: string[]): Promise<Map<string, Blob>> {
    const blobs = new Map<string, Blob>();
    const wanted = new Map<string, number>();
    const listing = await this.git.text(['cat-file', '--batch-check'], { input: lines(oids) });
    for (const [oid = '', type, size] of listing.split('\n').map((line) => line.split(' '))) {
      if (Number(size) > MAX_FILE_BYTES) blobs.set(oid, 'oversize');
      else if (type === 'blob') wanted.set(oid, Number(size));
    }
    const input = lines([...wanted.keys()]);
    const { stdout } = await this.git.run(['cat-file', '--batch', '--buffer'], { input });
    let at = 0;
    for (const [oid, size] of wanted) {
      const start = stdout.indexOf('\n', at) + 1;
      blobs.set(oid, stdout.subarray(start, start + size));
      at = start + size + 1;
    }
    this.fetchedBytes += stdout.length;
    if (this.fetchedBytes < MAX_CACHED_BYTES) {
      for (const [oid, blob] of blobs) this.cache.set(oid, blob);
    }
    return blobs;
  }
}

const lines = (oids: string[]): string => oids.map((oid) => `${oid}\n`).join('');
