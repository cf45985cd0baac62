import { statSync } from 'node:fs';

/** Changes whenever the file is written: a program cannot set a change time back. */
export function stampOf(file: string): string | undefined {
  try {
    const { ino, size, ctimeNs } = statSync(file, { bigint: true });
    return [ino, size, ctimeNs].join(':');
  } catch {
    return undefined;
  }
}
