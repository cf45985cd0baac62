import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '../../errors/system.js';
import { isDerived } from './kinds.js';

export const isPresent = (file: string): boolean =>
  lstatSync(file, { throwIfNoEntry: false }) !== undefined;

export function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  rmSync(to, { recursive: true, force: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    rmSync(from, { recursive: true });
  }
}

/** The folder mirrors the workspace, so it needs no other record to be put back after a kill. */
export function moveAside(root: string, aside: string, paths: readonly string[]): void {
  for (const path of paths) {
    if (isPresent(join(root, path))) move(join(root, path), join(aside, path));
  }
}

/** Returns the paths of the caches and build output that had been made anew, and were kept so. */
export function putBack(root: string, aside: string): string[] {
  if (!existsSync(aside)) return [];
  const remade: string[] = [];
  const restore = (path: string): void => {
    const [from, to] = [join(aside, path), join(root, path)];
    if (!isPresent(to)) move(from, to);
    else if (lstatSync(from).isDirectory()) {
      readdirSync(from).forEach((name) => restore(join(path, name)));
    } else if (isDerived(path)) remade.push(path);
    else move(from, to);
  };
  restore('');
  rmSync(aside, { recursive: true, force: true });
  return remade;
}
