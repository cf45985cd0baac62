import { renameSync, writeFileSync, type WriteFileOptions } from 'node:fs';

/** A reader, or a run that resumes after a kill, finds the old content or the new, never a part. */
export function replaceFile(file: string, content: string, options?: WriteFileOptions): void {
  const draft = `${file}.new`;
  writeFileSync(draft, content, options);
  renameSync(draft, file);
}
