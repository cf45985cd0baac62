import { closeSync, lstatSync, openSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../../errors/system.js';

/** A workspace may hold another user's files, such as the data of a database in a container. */
export function isReadable(path: string): boolean {
  try {
    closeSync(openSync(path, 'r'));
    return true;
  } catch {
    return false;
  }
}

/** Opening `.` takes the right to enter a folder, as well as the right to list it. */
export const canEnter = (folder: string): boolean => isReadable(`${folder}/.`);

/** A path that was listed may be gone since, or have a name that is not UTF-8 and so leads nowhere. */
export function unlessGone<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Leaves what it may not remove, such as the files of a tester that ran as root in a container. */
export function removeWhatCanGo(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // A link must not be followed, since it leads to the user's own files.
    if (!canEnter(path) || !lstatSync(path).isDirectory()) return;
    for (const name of readdirSync(path)) removeWhatCanGo(join(path, name));
  }
}
