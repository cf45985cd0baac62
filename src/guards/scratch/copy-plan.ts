import { existsSync, lstatSync, readdirSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sumOf } from '../../values/lists.js';
import { isCache } from '../outside/kinds.js';

/** What to do with one path, given from the root. `relink` is for a path that is a link itself. */
export interface Step {
  path: string;
  action: 'create' | 'copy' | 'link' | 'relink' | 'skip';
}

/** How much may be copied, beyond the folders that are needed. */
export interface CopyLimit {
  files: number;
  bytes: number;
}

const NODE_MODULES = /(^|\/)node_modules(\/(@[^/]+|\.bin))?$/;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|\.next)(\/|$)/;

export const foldersAbove = (path: string): string[] =>
  path === dirname(path) ? [] : [dirname(path), ...foldersAbove(dirname(path))];

const isCopied = ({ action }: Step): boolean => action === 'create' || action === 'copy';
const depthOf = ({ path }: Step): number => path.split('/').length;

/** The action for a folder whose size does not matter. */
function actionByKind(root: string, folder: string): Step['action'] | undefined {
  const name = basename(folder);
  const holds = (file: string): boolean => existsSync(join(root, folder, file));
  // A real node_modules keeps a workspace's links to its own packages inside the copy.
  if (NODE_MODULES.test(folder)) return 'create';
  if (name === '.git' || holds('pyvenv.cfg')) return 'link';
  if ((isCache(name) && /^[._]/.test(name)) || holds('CACHEDIR.TAG')) return 'skip';
  if (folder.includes('node_modules/')) return 'link';
  // A build in the copy must not write through a link into the original.
  return BUILD_OUTPUT.test(folder) ? 'create' : undefined;
}

function actionForFile(entry: Dirent): Step['action'] {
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
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name);
      const step = { path, action: entry.isDirectory() ? actionFor(path) : actionForFile(entry) };
      if (isCopied(step) && ++files > maxFiles) return undefined;
      steps.push(step);
    }
  }
  return steps;
}

/**
 * The folders that lead to `needed` paths are made anew. Any other is copied whole while the limit
 * allows, the nearest first, and is otherwise linked. So the cost does not grow with the repository.
 */
export function planCopy(root: string, needed: readonly string[], limit: CopyLimit): Step[] {
  const entered = new Set(needed.flatMap(foldersAbove));
  const outline =
    stepsFor(root, '.', (folder) =>
      entered.has(folder) ? 'create' : (actionByKind(root, folder) ?? 'link'),
    ) ?? [];
  const left = { ...limit };
  const copyIfItFits = (step: Step): Step[] => {
    if (actionByKind(root, step.path) === 'link') return [step];
    const steps = stepsFor(
      root,
      step.path,
      (folder) => actionByKind(root, folder) ?? 'create',
      left.files,
    );
    const copied = steps?.filter(isCopied) ?? [];
    const bytes = sumOf(copied, ({ path }) => lstatSync(join(root, path)).size);
    if (!steps || bytes > left.bytes) return [step];
    left.files -= copied.length;
    left.bytes -= bytes;
    return steps;
  };
  const links = outline
    .filter(({ action }) => action === 'link')
    .sort((a, b) => depthOf(b) - depthOf(a));
  return [...outline.filter(({ action }) => action !== 'link'), ...links.flatMap(copyIfItFits)];
}
