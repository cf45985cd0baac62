import { existsSync, realpathSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { pathsOf } from '../../workspace/change.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import { dependenciesIn } from '../dependencies/declared.js';
import type { Difference, Inventory } from './inventory.js';
import { installationOf, isToolCache } from './kinds.js';

/** What to make of changes to installed dependencies that no clean install has replaced. */
export interface InstalledChanges {
  /** They look like the work of a package manager. */
  unconfirmed: string[];
  /** Added by hand: they can be moved aside. */
  added: string[];
  /** Edited by hand: the original is gone. */
  edited: string[];
}

/** The folder of the npm package that a file belongs to. */
const packageOf = (path: string): string | undefined =>
  /^.*node_modules\/(@[^/]+\/)?[^/.][^/]*/.exec(path)?.[0];

const RUNS_AT_STARTUP = /(site|user)customize\.py$/;

/** @param isDeclared The change declares other dependencies, or the project's were not all installed. */
export function classifyInstalled(
  root: string,
  differences: readonly Difference[],
  isDeclared: boolean,
): InstalledChanges {
  const changed = new Set(differences.map(({ path }) => path));
  const wasInstalled = (path: string): boolean => {
    if (!path.includes('node_modules')) return !RUNS_AT_STARTUP.test(path);
    const isCommand = path.includes('/.bin/') && existsSync(join(root, path));
    const target = isCommand ? relative(root, realpathSync(join(root, path))) : path;
    const folder = packageOf(target);
    if (folder === undefined) return target !== path || !isCommand;
    return changed.has(folder) || changed.has(`${folder}/package.json`);
  };

  const isPackaged = ({ path }: Difference): boolean => isDeclared && wasInstalled(path);
  const byHand = differences.filter((difference) => !isPackaged(difference));
  return {
    unconfirmed: pathsOf(differences.filter(isPackaged)),
    added: pathsOf(byHand.filter(({ isNew }) => isNew)),
    edited: pathsOf(byHand.filter(({ isNew }) => !isNew)),
  };
}

const CLEAN_INSTALLS = [
  ['package-lock.json', 'npm ci --prefer-offline --no-audit --no-fund --fetch-retries=0'],
  ['npm-shrinkwrap.json', 'npm ci --prefer-offline --no-audit --no-fund --fetch-retries=0'],
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
  ['yarn.lock', 'yarn install --frozen-lockfile'],
  ['bun.lock', 'bun install --frozen-lockfile'],
  ['uv.lock', 'uv sync --locked --reinstall --inexact'],
] as const;

/** The command that installs exactly what a lockfile in `folder` says. */
export function cleanInstallCommand(folder: string): string | undefined {
  return CLEAN_INSTALLS.find(([lockfile]) => existsSync(join(folder, lockfile)))?.[1];
}

/** A folder that is only named like a virtual environment is not one. */
export function isInstalled(root: string, path: string): boolean {
  const folder = installationOf(path);
  if (folder === undefined || isToolCache(path)) return false;
  return (
    /(node_modules|vendor|\.[tn]ox)$/.test(folder) || existsSync(join(root, folder, 'pyvenv.cfg'))
  );
}

/** Whether an installed path is, on the face of it, a package manager's work. */
export function looksPackaged(root: string, path: string): boolean {
  if (!isInstalled(root, path)) return false;
  if (!path.includes('node_modules')) return true;
  return /node_modules\/[.@]/.test(path) || existsSync(join(root, path, 'package.json'));
}

/** Whether an agent may only have installed what the project had declared all along. */
export async function completesInstall(
  workspace: WorkTree,
  tree: string,
  trusted: Inventory,
  installed: readonly Difference[],
): Promise<boolean> {
  const added = new Set(installed.filter(({ isNew }) => isNew).map(({ path }) => path));
  for (const folder of new Set([...added].flatMap((path) => installationOf(path) ?? []))) {
    const existed = Object.entries(trusted).some(
      ([path, entry]) => entry && path.startsWith(folder),
    );
    if (!existed && !folder.endsWith('node_modules')) return true;
    const declared = await dependenciesIn(workspace, tree, posix.join(folder, '../package.json'));
    const packages = declared.map(
      ({ declaration }) => `${folder}/${declaration.slice(0, declaration.indexOf('@', 1))}`,
    );
    if (
      added.has(folder) ||
      packages.some((path) => added.has(path) || added.has(`${path}/package.json`))
    ) {
      return true;
    }
  }
  return [...added].some((path) => path.endsWith('.dist-info/METADATA'));
}
