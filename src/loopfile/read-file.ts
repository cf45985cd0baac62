import { createReadStream } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { errorCode } from '../errors/system.js';
import { MAX_FILE_BYTES } from './document/limits.js';
import type { ReadFile } from './named-files.js';

const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

/** A path as a `ReadFile` takes it. */
export const pathFrom = (cwd: string, path: string): string =>
  relative(cwd, resolve(cwd, path)).replaceAll(sep, '/');

/** Reads from the disk, and of an oversize file only enough for it to be refused. */
export function diskReader(cwd: string): ReadFile {
  return async (path) => {
    try {
      const stream = createReadStream(resolve(cwd, path), { end: 2 * MAX_FILE_BYTES });
      return new TextDecoder().decode(await buffer(stream));
    } catch (error) {
      if (NO_SUCH_FILE.includes(errorCode(error) ?? '')) return undefined;
      throw error;
    }
  };
}
