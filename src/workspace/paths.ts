import { posix } from 'node:path';

/** A path from the working directory, as trees name it: from the repository's root. */
export const inRoot = (prefix: string, path: string): string => posix.join(prefix, path);
