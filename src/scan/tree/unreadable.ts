import type { Omission } from '../result.js';

/** A file that is needed cannot be read. Whatever needed it is incomplete. */
export class Unreadable extends Error {
  constructor(
    readonly path: string,
    readonly reason: string,
  ) {
    super(`${path} ${reason}`);
  }
}

/** Bounds how much text is held at once. */
const BATCH_SIZE = 256;

/** What `visit` finds in each file. One that cannot be read goes to `omissions` and stops nothing. */
export async function visitFiles<T>(
  paths: readonly string[],
  omissions: Omission[],
  visit: (path: string) => Promise<T[]>,
): Promise<T[]> {
  const found: T[][] = [];
  const note = (error: unknown): T[] => {
    if (!(error instanceof Unreadable)) throw error;
    const { path, reason } = error;
    if (!omissions.some((known) => known.path === path)) omissions.push({ path, reason });
    return [];
  };
  for (let at = 0; at < paths.length; at += BATCH_SIZE) {
    const batch = paths.slice(at, at + BATCH_SIZE);
    found.push(...(await Promise.all(batch.map((path) => visit(path).catch(note)))));
  }
  return found.flat();
}

/** For files that only add context: one that cannot be read is passed over. */
export const visitReadable = <T>(
  paths: readonly string[],
  visit: (path: string) => Promise<T[]>,
): Promise<T[]> => visitFiles(paths, [], visit);

/** The result, or undefined if a file that it needs cannot be read. */
export async function ifReadable<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
