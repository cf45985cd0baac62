import { fieldToText } from './git.js';

export interface TreeEntry {
  mode: string;
  oid: string;
}

/** One file that differs between two trees. A rename is a deletion and an addition. */
export interface Change {
  kind: 'added' | 'modified' | 'deleted';
  /** Relative to the repository's root. */
  path: string;
  /** The path as git gave it, which names the file even where it is not UTF-8. */
  rawPath: string;
  before: TreeEntry;
  after: TreeEntry;
}

export const SYMLINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

const KINDS: Partial<Record<string, Change['kind']>> = { A: 'added', D: 'deleted' };

export const pathsOf = (files: readonly { path: string }[]): string[] =>
  files.map(({ path }) => path);

/** Reads the fields of `git diff-tree -r -z --raw`. */
export function parseChanges(fields: readonly string[]): Change[] {
  const changes: Change[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [header = '', rawPath = ''] = fields.slice(at, at + 2);
    const [oldMode = '', newMode = '', oldOid = '', newOid = '', status = ''] = header
      .slice(1)
      .split(' ');
    changes.push({
      kind: KINDS[status] ?? 'modified',
      path: fieldToText(rawPath),
      rawPath,
      before: { mode: oldMode, oid: oldOid },
      after: { mode: newMode, oid: newOid },
    });
  }
  return changes;
}
