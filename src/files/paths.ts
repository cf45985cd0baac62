// Trees name a file from the repository's root, and loopfiles from the working directory. `prefix` is
// that directory below the root: empty, or ending in a slash.
import { posix } from 'node:path';

/** A path from the root, as seen from the working directory. */
export const fromCwd = (path: string, prefix: string): string =>
  path.startsWith(prefix) ? path.slice(prefix.length) : posix.relative(`/${prefix}`, `/${path}`);

/** A path from the working directory, as seen from the root. */
export const fromRoot = (path: string, prefix: string): string => posix.join(prefix, path);
