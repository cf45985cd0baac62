import { extname } from 'node:path';
import { folderOf, joinPath, stemOf } from '../../paths.js';
import type { FileTree } from '../../tree/file-tree.js';
import { noFile, respell, type Missing } from '../resolution.js';

const SCRIPT_EXTENSION = /\.([cm]?)[jt]sx?$/;
// prettier-ignore
const EXTENSIONS = [
  '.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.d.ts', '.json', '.node', '.vue',
  '.svelte',
  ...['.native', '.ios', '.android', '.web'].flatMap((platform) =>
    ['.ts', '.tsx', '.js', '.jsx'].map((extension) => platform + extension)),
];

/** The file that Node, TypeScript or a bundler would load for `target`. */
export function findScript(tree: FileTree, target: string): string | undefined {
  const compiledFrom = ['.$1ts', '.tsx', '.d.$1ts'].map((to) =>
    target.replace(SCRIPT_EXTENSION, to),
  );
  return [
    target,
    ...compiledFrom,
    ...EXTENSIONS.map((extension) => target + extension),
    ...EXTENSIONS.map((extension) => joinPath(target, `index${extension}`)),
    joinPath(target, 'package.json'),
  ].find((path) => tree.has(path));
}

export function missingScript(
  tree: FileTree,
  from: string,
  specifier: string,
  target: string,
): Missing {
  // In the importer's own extension, or a project that ignores its compiled *.js would hide every fault.
  const stem = target.replace(SCRIPT_EXTENSION, '');
  const wanted = [stem + extname(from), `${stem}/index${extname(from)}`, stem];
  const siblings = tree.filesIn(folderOf(target)).filter((path) => path !== from);
  return noFile(wanted, respell(specifier, stemOf(target), siblings.map(stemOf)));
}
