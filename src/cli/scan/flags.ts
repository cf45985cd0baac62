import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { Refusal } from '../../errors/refusal.js';
import { isInside } from '../../files/inside.js';
import { CHECK_NAMES, type CheckName } from '../../scan/check-names.js';
import type { LineRange } from '../../scan/lines.js';
import { nearest } from '../../text/nearest.js';
import type { WorkTree } from '../../workspace/work-tree.js';

export interface ScanFlags {
  base?: string;
  diff?: string;
  all?: boolean;
  checks?: CheckName[];
  diffOnly?: boolean;
  changedLines?: LineRange[];
  newOnly?: boolean;
  baselineWrite?: boolean;
  format: 'text' | 'json' | 'sarif';
  sarif?: string | true;
  limit: number;
}

export function checkNames(value: string, earlier: CheckName[] = []): CheckName[] {
  const names = value.split(',').map((typed) => {
    const name = CHECK_NAMES.find((known) => known === typed.trim());
    if (name) return name;
    const meant = nearest(typed, CHECK_NAMES);
    throw new InvalidArgumentError(
      meant ? `Did you mean ${meant}?` : `The checks are ${CHECK_NAMES.join(', ')}.`,
    );
  });
  return [...earlier, ...names];
}

/** `file:10-20` or `file:10`, and lists of them. */
export function lineRanges(value: string, earlier: LineRange[] = []): LineRange[] {
  // A comma in a file's name separates nothing, so only one after a line number counts.
  const ranges = value.split(/(?<=\d),\s*/).map((typed) => {
    const [, path, from, to = from] = /^(.+):(\d+)(?:-(\d+))?$/.exec(typed) ?? [];
    if (path && Number(from) >= 1 && Number(from) <= Number(to)) {
      return { path, from: Number(from), to: Number(to) };
    }
    throw new InvalidArgumentError(
      'Give a file and its first and last line, such as src/a.ts:10-20.',
    );
  });
  return [...earlier, ...ranges];
}

/** A path as typed, from the repository's root. A slip here would scan nothing and pass. */
export function pathInWorkspace({ root, cwd }: WorkTree, typed: string): string {
  const path = resolve(cwd, typed);
  if (existsSync(path) && isInside(root, path)) return relative(root, path);
  throw new Refusal('no-such-path', `There is no ${typed} in ${root}. Check the path.`);
}
