import { folderOf, joinPath } from '../../paths.js';
import type { FileTree } from '../../tree/file-tree.js';
import { JAVASCRIPT_COMPANIONS, withCompanions } from '../companions.js';
import { readJson, strings, table, type Table } from '../manifest.js';
import { targetsIn } from './path-maps.js';

export const PACKAGE_JSON = /(^|\/)package\.json$/;

const DEPENDENCY_KEYS = [
  'dependencies',
  'devDependencies',
  'peerDependencies',
  'optionalDependencies',
  'peerDependenciesMeta',
];

export interface Package {
  folder: string;
  json: Table;
}

export async function readPackage(tree: FileTree, path: string): Promise<Package> {
  return { folder: folderOf(path), json: readJson(path, await tree.text(path)) };
}

/** `@acme/ui` of `@acme/ui/button`. */
export const packageNameOf = (specifier: string): string =>
  /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';

export const dependenciesOf = ({ json }: Package): string[] =>
  DEPENDENCY_KEYS.flatMap((key) => Object.keys(table(json[key])));

/** Whether the dependencies hold the package or its types, or a framework that brings it. */
export function isDeclared(name: string, dependencies: string[]): boolean {
  const types = `@types/${name.replace(/^@(.*)\//, '$1__')}`;
  const [scope = ''] = name.split('/');
  const available = withCompanions(dependencies, JAVASCRIPT_COMPANIONS);
  return [name, types, scope].some((one) => available.includes(one));
}

/** Where `imports` sends a `#specifier`: to files, or on to another package. */
export function subpathImport(
  { folder, json }: Package,
  specifier: string,
): { paths: string[]; isExternal: boolean } {
  const targets = targetsIn(table(json.imports), specifier);
  const relative = targets.filter((target) => target.startsWith('.'));
  return {
    paths: relative.map((target) => joinPath(folder, target)),
    isExternal: relative.length < targets.length,
  };
}

/** Where a package of this repository keeps the source of an entry point, as far as can be told. */
export function entryPoints({ folder, json }: Package, subpath: string): string[] {
  const exported = targetsIn(table(json.exports), subpath ? `./${subpath}` : '.');
  const usual = subpath
    ? [subpath, `src/${subpath}`]
    : [...strings(json.main), 'src/index', 'index'];
  return [...exported, ...usual].map((path) => joinPath(folder, path));
}
