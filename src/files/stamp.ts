import { statSync, type BigIntStats } from 'node:fs';

/** Changes whenever the file is written: a program cannot set a change time back. */
export const stampOfStats = ({ ino, size, ctimeNs }: BigIntStats): string =>
  [ino, size, ctimeNs].join(':');

export function stampOf(file: string): string | undefined {
  try {
    return stampOfStats(statSync(file, { bigint: true }));
  } catch {
    return undefined;
  }
}
