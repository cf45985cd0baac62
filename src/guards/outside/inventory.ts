import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync, type BigIntStats } from 'node:fs';
import { join } from 'node:path';
import { stampOfStats } from '../../files/stamp.js';

/** A file's stamp, which any write changes, and for as many as is quick, a hash of its content. */
type Entry = [stamp: string, hash?: string];

/** The ignored files that no agent has touched, by path from the root. */
export type Inventory = Record<string, Entry | undefined>;

export interface Difference {
  path: string;
  isNew: boolean;
}

const MAX_HASHED_FILES = 5000;
const MAX_HASHED_BYTES = 64n * 1024n * 1024n;

/** What cannot be read, or has gone since it was listed, is left out. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function hashOf(file: string, stats: BigIntStats): string | undefined {
  const content = orNothing(() =>
    stats.isSymbolicLink() ? readlinkSync(file) : readFileSync(file),
  );
  return content === undefined ? undefined : createHash('sha1').update(content).digest('base64');
}

/** The files under a root that git ignores. */
export class IgnoredFiles {
  /**
   * @param leaveOut Says which paths, and all below them, are none of the guards' business.
   * @param seesEdits Otherwise only new files count as differences, and no file is read.
   */
  constructor(
    private readonly root: string,
    private readonly leaveOut: (path: string, stats: BigIntStats) => boolean,
    private readonly seesEdits: boolean,
  ) {}

  /** `known` with the files under `paths` as they are now. */
  record(paths: readonly string[], known: Inventory = {}): Inventory {
    const inventory = { ...known };
    let [files, bytes] = [0, 0n];
    for (const [path, stats] of this.walk(paths)) {
      const stamp = stampOfStats(stats);
      if (known[path]?.[0] === stamp) continue;
      const isHashed =
        this.seesEdits && ++files <= MAX_HASHED_FILES && bytes + stats.size <= MAX_HASHED_BYTES;
      if (isHashed) bytes += stats.size;
      inventory[path] = isHashed ? [stamp, hashOf(join(this.root, path), stats)] : [stamp];
    }
    return inventory;
  }

  differences(paths: readonly string[], known: Inventory): Difference[] {
    return [...this.walk(paths)].flatMap(([path, stats]) => {
      const [stamp, hash] = Object.hasOwn(known, path) ? (known[path] ?? []) : [];
      if (stamp !== undefined && !this.seesEdits) return [];
      const isSame =
        stamp === stampOfStats(stats) || (hash && hash === hashOf(join(this.root, path), stats));
      return isSame ? [] : { path, isNew: stamp === undefined };
    });
  }

  private *walk(paths: readonly string[]): Generator<[string, BigIntStats]> {
    const pending = paths.map((path) => path.replace(/\/$/, ''));
    for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
      const file = join(this.root, path);
      const stats = orNothing(() => lstatSync(file, { bigint: true }));
      if (!stats || this.leaveOut(path, stats)) continue;
      if (stats.isFile() || stats.isSymbolicLink()) yield [path, stats];
      if (!stats.isDirectory()) continue;
      for (const name of orNothing(() => readdirSync(file)) ?? []) pending.push(`${path}/${name}`);
    }
  }
}
