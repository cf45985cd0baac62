import { existsSync, lstatSync, readdirSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sumOf } from '../../values/lists.js';
import { isCache } from '../outside/kinds.js';
import { canEnter, unlessGone } from './access.js';

/**
 * What to do with one path, given from the root. `relink` is for a path that is a link itself, and
 * `oversized` for a folder that is linked only because it does not fit.
 */
export interface Step {
  path: string;
  action: 'create' | 'copy' | 'link' | 'oversized' | 'relink' | 'skip';
}

/** How much may be copied, beyond the folders that are needed. */
export interface CopyLimit {
  files: number;
  bytes: number;
}

export const MB = 1024 * 1024;
export const QUICK_COPY: CopyLimit = { files: 3000, bytes: 200 * MB };
/** Code in a linked folder sees the original files, and most runners look for no tests there. */
export const WHOLE_COPY: CopyLimit = { files: 100_000, bytes: 1000 * MB };

const NODE_MODULES = /(^|\/)node_modules(\/(@[^/]+|\.bin))?$/;
/** What `git add`, `commit` and `stash` write to, besides the objects. */
const GIT_STATE = /(^|\/)\.git(\/(refs|reftable|logs)(\/.*)?)?$/;
const IN_GIT = /(^|\/)\.git\//;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|\.next)(\/|$)/;

export const foldersAbove = (path: string): string[] =>
  path === dirname(path) ? [] : [dirname(path), ...foldersAbove(dirname(path))];

export const isOversized = ({ action }: Step): boolean => action === 'oversized';
const isCopied = ({ action }: Step): boolean => action === 'create' || action === 'copy';
const depthOf = ({ path }: Step): number => path.split('/').length;

/** The action for a folder whose size does not matter. */
function actionByKind(root: string, folder: string): Step['action'] | undefined {
  const name = basename(folder);
  const holds = (file: string): boolean => existsSync(join(root, folder, file));
  if (!canEnter(join(root, folder))) return 'link';
  // A real node_modules keeps a workspace's links to its own packages inside the copy.
  if (NODE_MODULES.test(folder)) return 'create';
  if (GIT_STATE.test(folder)) return 'create';
  if (IN_GIT.test(folder) || holds('pyvenv.cfg')) return 'link';
  if ((isCache(name) && /^[._]/.test(name)) || holds('CACHEDIR.TAG')) return 'skip';
  if (folder.includes('node_modules/')) return 'link';
  // A build in the copy must not write through a link into the original.
  return BUILD_OUTPUT.test(folder) ? 'create' : undefined;
}

function actionForFile(path: string, entry: Dirent): Step['action'] {
  // Nothing would release the copy of a lock.
  if (IN_GIT.test(path) && path.endsWith('.lock')) return 'skip';
  if (entry.isSymbolicLink()) return 'relink';
  return entry.isFile() ? 'copy' : 'skip';
}

/** The steps that make `top`, parents first. Nothing, once they would copy more than `maxFiles`. */
function stepsFor(
  root: string,
  top: string,
  actionFor: (folder: string) => Step['action'],
  maxFiles = Infinity,
): Step[] | undefined {
  const steps: Step[] = [{ path: top, action: 'create' }];
  let files = 0;
  for (const { path: folder, action } of steps) {
    if (action !== 'create') continue;
    const entries = unlessGone(() => readdirSync(join(root, folder), { withFileTypes: true }));
    for (const entry of entries ?? []) {
      const path = join(folder, entry.name);
      const step = {
        path,
        action: entry.isDirectory() ? actionFor(path) : actionForFile(path, entry),
      };
      if (isCopied(step) && ++files > maxFiles) return undefined;
      steps.push(step);
    }
  }
  return steps;
}

/**
 * The folders that lead to `needed` paths are made anew. Any other is copied whole while the limit
 * allows, the nearest first, and is otherwise linked. So the cost does not grow with the repository.
 * @param outputs Ignored paths that a build may write to. No snapshot could undo such a write, so
 * the folders that hold them come first, and may have any usual number of files.
 */
export function planCopy(
  root: string,
  needed: readonly string[],
  limit: CopyLimit,
  outputs: readonly string[] = [],
): Step[] {
  const entered = new Set(needed.flatMap(foldersAbove));
  const outline =
    stepsFor(root, '.', (folder) =>
      entered.has(folder) ? 'create' : (actionByKind(root, folder) ?? 'oversized'),
    ) ?? [];
  const written = new Set(outputs.flatMap((path) => [path, ...foldersAbove(path)]));
  const holdsOutput = ({ path }: Step): boolean => written.has(path);
  const left = { ...limit };
  const copyIfItFits = (step: Step): Step[] => {
    const steps = stepsFor(
      root,
      step.path,
      (folder) => actionByKind(root, folder) ?? 'create',
      holdsOutput(step) ? WHOLE_COPY.files : left.files,
    );
    const copied = steps?.filter(isCopied) ?? [];
    const bytes = sumOf(
      copied,
      ({ path }) => unlessGone(() => lstatSync(join(root, path)).size) ?? 0,
    );
    if (!steps || bytes > left.bytes) return [step];
    if (!holdsOutput(step)) left.files -= copied.length;
    left.bytes -= bytes;
    return steps;
  };
  const optional = outline
    .filter(isOversized)
    .sort((a, b) => Number(holdsOutput(b)) - Number(holdsOutput(a)) || depthOf(b) - depthOf(a));
  return [...outline.filter((step) => !isOversized(step)), ...optional.flatMap(copyIfItFits)];
}
