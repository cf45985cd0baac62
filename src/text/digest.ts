import { createHash } from 'node:crypto';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A short, stable name for some plain data. */
export function fingerprint(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 20);
}
