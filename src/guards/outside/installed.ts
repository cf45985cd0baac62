import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Difference } from './inventory.js';

/** What to make of changes to installed dependencies that no clean install has replaced. */
export interface Triage {
  /** They look like the work of a package manager. */
  unconfirmed: string[];
  /** Added by hand: they can be moved aside. */
  strays: string[];
  /** Edited by hand: the original is gone. */
  edited: string[];
}

/** The folder of the npm package that a file belongs to. */
const packageOf = (path: string): string | undefined =>
  /^.*node_modules\/(@[^/]+\/)?[^/.][^/]*/.exec(path)?.[0];

const RUNS_AT_STARTUP = /(site|user)customize\.py$/;

/** @param isDeclared The change declares other dependencies, or the project's were not all installed. */
export function triageInstalled(
  root: string,
  differences: readonly Difference[],
  isDeclared: boolean,
): Triage {
  const changed = new Set(differences.map(({ path }) => path));
  const wasInstalled = (path: string): boolean => {
    if (!path.includes('node_modules')) return !RUNS_AT_STARTUP.test(path);
    const isCommand = path.includes('/.bin/') && existsSync(join(root, path));
    const target = isCommand ? relative(root, realpathSync(join(root, path))) : path;
    const folder = packageOf(target);
    if (folder === undefined) return target !== path || !isCommand;
    return changed.has(folder) || changed.has(`${folder}/package.json`);
  };

  const triage: Triage = { unconfirmed: [], strays: [], edited: [] };
  for (const { path, isNew } of differences) {
    triage[isDeclared && wasInstalled(path) ? 'unconfirmed' : isNew ? 'strays' : 'edited'].push(
      path,
    );
  }
  return triage;
}

const CLEAN_INSTALLS = [
  ['package-lock.json', 'npm ci --prefer-offline --no-audit --no-fund --fetch-retries=0'],
  ['npm-shrinkwrap.json', 'npm ci --prefer-offline --no-audit --no-fund --fetch-retries=0'],
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
  ['yarn.lock', 'yarn install --frozen-lockfile'],
  ['bun.lock', 'bun install --frozen-lockfile'],
  ['uv.lock', 'uv sync --locked --reinstall --inexact'],
] as const;

/** The command that installs exactly what a lockfile in `folder` says, and the folder that it fills. */
export function cleanInstall(folder: string): { run: string; fills: string } | undefined {
  const [lockfile, run] = CLEAN_INSTALLS.find(([name]) => existsSync(join(folder, name))) ?? [];
  return run && { run, fills: lockfile === 'uv.lock' ? '.venv' : 'node_modules' };
}
