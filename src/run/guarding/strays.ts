import {
  existsSync,
  fstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';

import { isReview } from '../../engine/state.js';
import { moveAside, putBack } from '../../guards/outside/aside.js';
import { isPackaged } from '../../guards/outside/installed.js';
import { IgnoredFiles, type Inventory } from '../../guards/outside/inventory.js';
import { isBookkeeping } from '../../guards/outside/kinds.js';
import type { Run } from '../run.js';
import { guardedTesters, takesCensus } from './testing.js';

/** What the run knows of the files that git ignores. It belongs to one machine, so not to the ledger. */
export interface Outside {
  /** As `ignored` last listed them. */
  roots: string[];
  trusted: Inventory;
  /** Those that an agent made or edited. */
  strays: string[];
}

const ASIDE = 'aside';

/** How many testers of each run are relying on the strays being away. */
const users = new WeakMap<Run, number>();

const fileOf = ({ folder }: Run): string => join(folder.dir, 'ignored.json');

export const asideOf = ({ folder }: Run): string => join(folder.dir, ASIDE);

/** Without a census, installed packages are not watched, and the rest only for new files. */
export function ignoredFiles({ workspace, folder, state }: Run): IgnoredFiles {
  const own = [folder.stateDir, state.loop.ledger].flatMap((path) =>
    path ? resolve(workspace.cwd, path) : [],
  );
  const logs = [1, 2].map((descriptor) => fstatSync(descriptor, { bigint: true }));
  const isThorough = takesCensus(state.loop);
  return new IgnoredFiles(
    workspace.root,
    (path, stats) =>
      isBookkeeping(path, stats.isDirectory()) ||
      (!isThorough && isPackaged(workspace.root, path)) ||
      own.includes(join(workspace.root, path)) ||
      logs.some((log) => log.ino === stats.ino && log.dev === stats.dev),
    isThorough,
  );
}

export function readOutside(run: Run): Outside | undefined {
  return existsSync(fileOf(run))
    ? (JSON.parse(readFileSync(fileOf(run), 'utf8')) as Outside)
    : undefined;
}

export function writeOutside(run: Run, outside: Outside): void {
  writeFileSync(`${fileOf(run)}.new`, JSON.stringify(outside));
  renameSync(`${fileOf(run)}.new`, fileOf(run));
}

/** Trusts the ignored files as they are, but for the known strays. Call it when no agent has had a turn since. */
export async function trustIgnoredFiles(run: Run): Promise<void> {
  const { loop } = run.state;
  if (!takesCensus(loop) && (isReview(loop) || guardedTesters(loop).length === 0)) return;
  const roots = await run.workspace.ignored();
  const { trusted: known = {}, strays = [] } = readOutside(run) ?? {};
  const trusted = ignoredFiles(run).record(roots, known);
  for (const path of strays) trusted[path] = known[path];
  writeOutside(run, { roots, trusted, strays });
}

/** Runs `use` with the ignored files that agents left moved aside. What it writes itself is trusted. */
export async function withoutStrays<T>(
  run: Run,
  use: (strays: readonly string[]) => Promise<T>,
): Promise<T> {
  const outside = readOutside(run);
  if (!outside) return use([]);
  const { root } = run.workspace;
  const count = (step: number): number =>
    users.set(run, (users.get(run) ?? 0) + step).get(run) ?? 0;
  try {
    if (count(1) === 1) moveAside(root, asideOf(run), outside.strays);
    return await use(outside.strays);
  } finally {
    // A command may have begun an ignored file of its own. Whatever git says, the strays go back.
    const roots = await run.workspace.ignored().catch(() => outside.roots);
    if (count(-1) === 0) {
      const trusted = ignoredFiles(run).record(roots, outside.trusted);
      const remade = new Set(putBack(root, asideOf(run)));
      writeOutside(run, {
        roots,
        trusted,
        strays: outside.strays.filter((path) => !remade.has(path)),
      });
    }
  }
}

/** Puts back what a killed run of this working directory had moved aside. */
export function recoverStrays({ folder, workspace }: Run): void {
  const runs = dirname(folder.dir);
  for (const id of readdirSync(runs)) putBack(workspace.root, join(runs, id, ASIDE));
}
