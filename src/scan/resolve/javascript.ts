import { builtinModules, isBuiltin } from 'node:module';
import { lazy, memo } from '../collections.js';
import { folderOf, joinPath } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { visitReadable } from '../tree/unreadable.js';
import { JAVASCRIPT_COMPANIONS, withCompanions } from './companions.js';
import { Aliases, expand } from './javascript-aliases.js';
import { findScript, missingScript } from './javascript-files.js';
import { readJson, strings, table, type Table } from './manifest.js';
import { EXTERNAL, files, undeclared, type Resolution, type Resolver } from './resolution.js';

const MANIFEST = /(^|\/)package\.json$/;
const DEPENDENCY_KEYS = [
  'dependencies',
  'devDependencies',
  'peerDependencies',
  'optionalDependencies',
  'peerDependenciesMeta',
];
/** Newer than the oldest Node that runs this. */
const NEWER_BUILTINS = ['node:sqlite', 'node:sea', 'node:quic'];
/** A URL or a runtime's scheme, a path from a web root, a loader, or a framework's generated types. */
const BEYOND_THE_TREE = /^(?!node:)[\w+-]+:|^\/|!|\/[$+]types\b|^bun$/;

interface Package {
  folder: string;
  json: Table;
}

export function javascriptResolver(tree: FileTree): Resolver {
  const aliases = new Aliases(tree);
  const readPackage = memo(async (path: string): Promise<Package> => ({
    folder: folderOf(path),
    json: readJson(path, await tree.text(path)),
  }));
  const allPackages = lazy(() =>
    visitReadable(
      tree.paths.filter((path) => MANIFEST.test(path)),
      async (path) => [await readPackage(path)],
    ),
  );

  const firstFile = (targets: string[]): Resolution | undefined => {
    const [found] = targets.flatMap((target) => findScript(tree, target) ?? []);
    return found === undefined ? undefined : files(found);
  };

  async function resolveBare(from: string, specifier: string): Promise<Resolution> {
    const packages = await Promise.all(tree.filesAbove(from, MANIFEST).map(readPackage));
    const { mapped, based } = await aliases.targets(from, specifier);
    const subpaths = packages.flatMap(({ folder, json }) =>
      expand(table(json.imports), specifier).map(
        (target) => target.startsWith('.') && joinPath(folder, target),
      ),
    );
    const targets = [...mapped, ...subpaths.filter((target) => target !== false)];
    const aliased = firstFile([...targets, ...based]);
    if (aliased) return aliased;

    const name = /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';
    const local = (await allPackages()).find(({ json }) => json.name === name);
    if (local) return firstFile(entryPoints(local, specifier.slice(name.length + 1))) ?? EXTERNAL;

    const declared = packages.flatMap(({ json }) =>
      DEPENDENCY_KEYS.flatMap((key) => Object.keys(table(json[key]))),
    );
    const types = `@types/${name.replace(/^@(.*)\//, '$1__')}`;
    const available = withCompanions(declared, JAVASCRIPT_COMPANIONS);
    const [scope = ''] = name.split('/');
    if ([name, types, scope].some((one) => available.includes(one)) || subpaths.includes(false)) {
      return EXTERNAL;
    }
    if (targets[0] !== undefined) return missingScript(tree, from, specifier, targets[0]);
    if (await aliases.provided(from, specifier)) return EXTERNAL;
    const workspaces = (await allPackages()).flatMap(({ json }) => strings(json.name));
    return undeclared(name, 'package.json', [...declared, ...workspaces, ...builtinModules]);
  }

  return async (from, imported) => {
    const specifier = imported.specifier.replace(/(?<=.)[?#].*/, '');
    if (
      isBuiltin(specifier) ||
      NEWER_BUILTINS.includes(specifier) ||
      BEYOND_THE_TREE.test(specifier)
    ) {
      return EXTERNAL;
    }
    if (specifier.startsWith('node:')) {
      const known = builtinModules.map((name) => name.replace(/^(node:)?/, 'node:'));
      return { ...undeclared(specifier, '', known), problem: 'is not a module of Node' };
    }
    if (!/^\.\.?(\/|$)/.test(specifier)) return resolveBare(from, specifier);
    const target = joinPath(folderOf(from), specifier);
    return firstFile([target]) ?? missingScript(tree, from, specifier, target);
  };
}

/** Where a package of this repository keeps the source of an entry point, as far as can be told. */
function entryPoints({ folder, json }: Package, subpath: string): string[] {
  const exported = expand(table(json.exports), subpath ? `./${subpath}` : '.');
  const usual = subpath
    ? [subpath, `src/${subpath}`]
    : [...strings(json.main), 'src/index', 'index'];
  return [...exported, ...usual].map((path) => joinPath(folder, path));
}
