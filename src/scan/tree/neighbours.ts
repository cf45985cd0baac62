import { familyOf, type Family } from '../../syntax/outline/outline.js';
import { foldersAbove, isTest } from '../paths.js';
import type { FileTree } from './file-tree.js';

/**
 * Up to `limit` production files of one family that are not among `files`, nearest first.
 * Comparing with a bounded sample keeps a scan as quick in a large repository as in a small one.
 */
export function neighbours(
  tree: FileTree,
  files: readonly string[],
  family: Family,
  limit: number,
): string[] {
  const own = new Set(files);
  const found = new Set<string>();
  const chains = files.map(foldersAbove);
  const visited = new Set<string>();
  for (let level = 0; chains.some((chain) => level < chain.length); level++) {
    for (const folder of chains.flatMap((chain) => chain[level] ?? [])) {
      if (visited.has(folder)) continue;
      visited.add(folder);
      const prefix = folder && `${folder}/`;
      for (const path of tree.paths) {
        if (!path.startsWith(prefix) || own.has(path)) continue;
        if (familyOf(path) === family && !isTest(path) && !tree.isLink(path)) found.add(path);
        if (found.size >= limit) return [...found];
      }
    }
  }
  return [...found];
}
