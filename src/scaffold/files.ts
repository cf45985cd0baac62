import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../errors/refusal.js';
import { cleanText } from '../loopfile/document/text.js';
import { pathFrom } from '../loopfile/read-file.js';

/** A file that a command means to write, or with no `content`, to remove. */
export interface PlannedFile {
  /** Absolute. */
  path: string;
  content?: string | Buffer;
  /** Whether what is there now holds nothing of the user's, and so may go without `--force`. */
  isOurs?: (existing: string) => boolean;
}

function contentOf(path: string): Buffer | undefined {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) return undefined;
  if (!stat.isDirectory()) return readFileSync(path);
  throw new Refusal('exists', `${path} is a folder, and a file has to go there. Move it away.`);
}

/** Line endings do not count: git may have changed them. */
export function differsOnDisk({ path, content }: PlannedFile): boolean {
  const existing = contentOf(path);
  if (existing === undefined || content === undefined) return existing !== content;
  return typeof content === 'string'
    ? cleanText(existing.toString()) !== content
    : !existing.equals(content);
}

/** Writes all of the files, or none if one of the user's is in the way. */
export function writeFiles(files: readonly PlannedFile[], cwd: string, force = false): void {
  const changed = files.filter(differsOnDisk);
  const inTheWay = changed.filter(({ path, isOurs }) => {
    const existing = contentOf(path);
    return existing !== undefined && !force && !isOurs?.(cleanText(existing.toString()));
  });
  if (inTheWay.length > 0) {
    const names = inTheWay.map(({ path }) => pathFrom(cwd, path)).join(' and ');
    throw new Refusal(
      'exists',
      `Nothing was written, as it would overwrite your ${names}. Pass --force to allow that.`,
    );
  }
  for (const { path, content } of changed) {
    mkdirSync(dirname(path), { recursive: true });
    if (content === undefined) rmSync(path);
    else writeFileSync(path, content);
  }
}
