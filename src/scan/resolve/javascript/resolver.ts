import { builtinModules, isBuiltin } from 'node:module';
import type { ImportTarget } from '../../../syntax/dialects/dialect.js';
import { lazy, memo } from '../../../values/memo.js';
import { folderOf, joinPath } from '../../paths.js';
import type { FileTree } from '../../tree/file-tree.js';
import { ifReadable, visitReadable } from '../../tree/unreadable.js';
import { strings } from '../manifest.js';
import { EXTERNAL, inFiles, undeclared, type Resolution, type Resolver } from '../resolution.js';
import { Aliases } from './aliases.js';
import {
  dependenciesOf,
  entryPoints,
  isDeclared,
  PACKAGE_JSON,
  packageNameOf,
  readPackage,
  subpathImport,
} from './packages.js';
import { findScript, missingScript } from './scripts.js';
import {
  aliasTargets,
  fallbackTargets,
  readTsConfig,
  rootDirTargets,
  TS_CONFIG,
  type TsConfig,
} from './tsconfig.js';

/** Newer than the oldest Node that runs this. */
const NEWER_BUILTINS = ['node:sqlite', 'node:sea', 'node:quic'];
/** A URL or a runtime's scheme, a path from a web root, a loader, or a framework's generated types. */
const BEYOND_THE_TREE = /^(?!node:)[\w+-]+:|^\/|!|\/[$+]types\b|^bun$/;
const QUERY_OR_FRAGMENT = /(?<=.)[?#].*/;
const RELATIVE = /^\.\.?(\/|$)/;
/** Unlike `~/cart`, `@/cart` or `$app`. */
const PACKAGE_LIKE = /^(@[\w.-]+\/)?\w/;

export class JavaScriptResolver implements Resolver {
  private readonly aliases: Aliases;

  constructor(private readonly tree: FileTree) {
    this.aliases = new Aliases(tree);
  }

  async resolve(from: string, imported: ImportTarget): Promise<Resolution> {
    const specifier = imported.specifier.replace(QUERY_OR_FRAGMENT, '');
    if (isBuiltin(specifier) || NEWER_BUILTINS.includes(specifier)) return EXTERNAL;
    if (BEYOND_THE_TREE.test(specifier)) return EXTERNAL;
    if (specifier.startsWith('node:')) return unknownBuiltin(specifier);
    return RELATIVE.test(specifier)
      ? this.resolveRelative(from, specifier)
      : this.resolveBare(from, specifier);
  }

  private async resolveRelative(from: string, specifier: string): Promise<Resolution> {
    const target = joinPath(folderOf(from), specifier);
    const found = this.firstScript([target]);
    if (found) return found;
    const configs = (await ifReadable(this.configsAbove(from))) ?? [];
    const elsewhere = configs.flatMap((config) => rootDirTargets(config, target));
    return this.firstScript(elsewhere) ?? missingScript(this.tree, from, specifier, target);
  }

  private async resolveBare(from: string, specifier: string): Promise<Resolution> {
    const packages = await Promise.all(this.tree.filesAbove(from, PACKAGE_JSON).map(this.package));
    const configs = await this.configsAbove(from);
    const subpaths = packages.map((one) => subpathImport(one, specifier));
    const mapped = [
      ...configs.flatMap((config) => aliasTargets(config, specifier)),
      ...subpaths.flatMap(({ paths }) => paths),
    ];
    const fallbacks = configs.flatMap((config) => fallbackTargets(config, specifier));
    const own = this.firstScript([...mapped, ...fallbacks]) ?? (await this.inWorkspace(specifier));
    if (own) return own;

    const name = packageNameOf(specifier);
    const dependencies = packages.flatMap(dependenciesOf);
    if (isDeclared(name, dependencies) || subpaths.some((one) => one.isExternal)) return EXTERNAL;
    if (mapped[0] !== undefined) return missingScript(this.tree, from, specifier, mapped[0]);
    const mayBeMapped = !PACKAGE_LIKE.test(specifier) && configs.some(({ partial }) => partial);
    if (mayBeMapped || (await this.aliases.provide(from, specifier))) return EXTERNAL;
    const workspaces = (await this.allPackages()).flatMap(({ json }) => strings(json.name));
    return undeclared(name, 'package.json', [...dependencies, ...workspaces, ...builtinModules]);
  }

  private async inWorkspace(specifier: string): Promise<Resolution | undefined> {
    const name = packageNameOf(specifier);
    const workspace = (await this.allPackages()).find(({ json }) => json.name === name);
    if (!workspace) return undefined;
    return this.firstScript(entryPoints(workspace, specifier.slice(name.length + 1))) ?? EXTERNAL;
  }

  private firstScript(targets: string[]): Resolution | undefined {
    const [found] = targets.flatMap((target) => findScript(this.tree, target) ?? []);
    return found === undefined ? undefined : inFiles(found);
  }

  private configsAbove(from: string): Promise<TsConfig[]> {
    return Promise.all(this.tree.filesAbove(from, TS_CONFIG).map(this.config));
  }

  private readonly config = memo((path: string) => readTsConfig(this.tree, path));

  private readonly package = memo((path: string) => readPackage(this.tree, path));

  private readonly allPackages = lazy(() =>
    visitReadable(
      this.tree.paths.filter((path) => PACKAGE_JSON.test(path)),
      async (path) => [await this.package(path)],
    ),
  );
}

function unknownBuiltin(specifier: string): Resolution {
  const known = builtinModules.map((name) => name.replace(/^(node:)?/, 'node:'));
  return { ...undeclared(specifier, '', known), problem: 'is not a module of Node' };
}
