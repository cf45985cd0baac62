import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { errorCode } from '../../../errors/system.js';
import type { Checkout } from '../../checkout.js';

/** Where a path really leads. */
export interface Place {
  file: string;
  /** From the top of the checkout. It starts with `..` if it is outside. */
  path: string;
}

export function locate({ cwd, root }: Checkout, path: string): Place {
  const file = follow(under(cwd, path));
  return { file, path: relative(realpathSync.native(root), file) };
}

/** Not `resolve`, which would cancel a `..` against a link instead of following the link first. */
const under = (folder: string, path: string): string =>
  isAbsolute(path) ? path : `${folder}/${path}`;

/** Like realpath, but also for a file that does not exist yet, or a link to one. */
function follow(file: string): string {
  try {
    return realpathSync.native(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    const folder = follow(dirname(file));
    const entry = join(folder, basename(file));
    const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? follow(under(folder, readlinkSync(entry))) : entry;
  }
}
