import { lstatSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readStored } from '../../../files/read.js';
import { replaceFile } from '../../../files/replace.js';
import type { Run } from '../../run.js';
import { watchesIgnoredFiles, writeIgnoredState } from './state.js';

/** The ignored files that agents left in a working directory: when each was written, by path. */
type Leftovers = Record<string, number | undefined>;

const leftoversFile = ({ folder }: Run): string =>
  join(dirname(folder.dir), '.left-by-agents.json');

/** Unlike a file's change time, this outlasts being moved aside. */
function writtenAt({ workspace }: Run, path: string): number | undefined {
  const stats = lstatSync(join(workspace.root, path), { throwIfNoEntry: false });
  return stats?.mtime.getTime();
}

export function rememberForLaterRuns(run: Run, untrusted: readonly string[]): void {
  const leftovers: Leftovers = Object.fromEntries(
    untrusted.map((path) => [path, writtenAt(run, path)]),
  );
  if (untrusted.length > 0) replaceFile(leftoversFile(run), JSON.stringify(leftovers));
  else rmSync(leftoversFile(run), { force: true });
}

/** What an earlier run's agent left stays untrusted, until somebody writes or touches the file. */
export async function distrustLeftovers(run: Run): Promise<void> {
  const leftovers = (readStored(leftoversFile(run)) ?? {}) as Leftovers;
  const untouched = Object.keys(leftovers).filter(
    (path) => leftovers[path] === writtenAt(run, path),
  );
  if (untouched.length === 0 || !watchesIgnoredFiles(run.state.loop)) return;
  const roots = await run.workspace.ignored();
  const isStillIgnored = (path: string): boolean =>
    roots.some((root) => root === path || (root.endsWith('/') && path.startsWith(root)));
  writeIgnoredState(run, { roots, trusted: {}, untrusted: untouched.filter(isStillIgnored) });
}
