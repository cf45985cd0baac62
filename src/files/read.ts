import { existsSync, readFileSync } from 'node:fs';

/** A file that a person or another program wrote, less its byte-order mark. */
export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

/** A JSON file that loopseal wrote itself, or `undefined` while there is none. */
export const readStored = (file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
