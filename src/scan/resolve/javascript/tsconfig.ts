import { folderOf, isWithin, joinPath } from '../../paths.js';
import type { FileTree } from '../../tree/file-tree.js';
import { readJson, strings, table, type Table } from '../manifest.js';
import { targetsIn } from './path-maps.js';

export const TS_CONFIG = /(^|\/)[tj]sconfig[^/]*\.json$/;

/** Its folders are relative to the repository's root. */
interface Options {
  baseUrl?: string;
  paths?: { patterns: Table; folder: string };
  /** Folders whose contents import each other as if they were one. */
  rootDirs?: string[];
  /** It extends a file outside the repository, which may define more. */
  partial?: boolean;
}

export interface TsConfig extends Options {
  folder: string;
}

/** Starts a path at the project's own config, from whichever config it is inherited. */
const CONFIG_DIR = '${configDir}';

export async function readTsConfig(tree: FileTree, path: string): Promise<TsConfig> {
  return { ...(await readOptions(tree, path, [])), folder: folderOf(path) };
}

/** @param extendedBy The configs that led here, so that a cycle ends. */
async function readOptions(tree: FileTree, path: string, extendedBy: string[]): Promise<Options> {
  const folder = folderOf(path);
  const json = readJson(path, await tree.text(path));
  const options: Options = {};
  for (const name of strings(json.extends)) {
    const parent = [name, `${name}.json`]
      .map((file) => joinPath(folder, file))
      .find((file) => tree.has(file));
    if (!parent) options.partial = true;
    else if (!extendedBy.includes(parent)) {
      Object.assign(options, await readOptions(tree, parent, [...extendedBy, path]));
    }
  }
  const { baseUrl, paths, rootDirs } = table(json.compilerOptions);
  const project = folderOf(extendedBy[0] ?? path);
  const fromRoot = (written: string): string => locate(written, folder, project);
  if (typeof baseUrl === 'string') options.baseUrl = fromRoot(baseUrl);
  if (rootDirs) options.rootDirs = strings(rootDirs).map(fromRoot);
  if (paths) options.paths = { patterns: table(paths), folder };
  return options;
}

function locate(written: string, base: string, project: string): string {
  return written.startsWith(CONFIG_DIR)
    ? joinPath(project, `.${written.slice(CONFIG_DIR.length)}`)
    : joinPath(base, written);
}

/** Where `paths` sends a specifier that it names. If no file is there, the import is broken. */
export function aliasTargets(config: TsConfig, specifier: string): string[] {
  const patterns = Object.entries(config.paths?.patterns ?? {}).filter(([key]) => key !== '*');
  return targetsOf(config, Object.fromEntries(patterns), specifier);
}

/** Where `baseUrl` and the pattern `*` send every specifier, a package's name included. */
export function fallbackTargets(config: TsConfig, specifier: string): string[] {
  const belowBase = config.baseUrl === undefined ? [] : [joinPath(config.baseUrl, specifier)];
  return [...belowBase, ...targetsOf(config, { '*': config.paths?.patterns['*'] }, specifier)];
}

function targetsOf(config: TsConfig, patterns: Table, specifier: string): string[] {
  const base = config.baseUrl ?? config.paths?.folder ?? '';
  return targetsIn(patterns, specifier).map((target) => locate(target, base, config.folder));
}

/** The same place as `target` in each of the `rootDirs`. */
export function rootDirTargets({ rootDirs = [] }: TsConfig, target: string): string[] {
  return rootDirs
    .filter((own) => isWithin(own, target))
    .flatMap((own) => rootDirs.map((other) => joinPath(other, `./${target.slice(own.length)}`)));
}
