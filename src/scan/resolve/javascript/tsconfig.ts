import { folderOf, joinPath } from '../../paths.js';
import type { FileTree } from '../../tree/file-tree.js';
import { readJson, strings, table, type Table } from '../manifest.js';
import { targetsIn } from './path-maps.js';

export const TS_CONFIG = /(^|\/)[tj]sconfig[^/]*\.json$/;

/** Its folders are relative to the repository's root. */
export interface TsConfig {
  baseUrl?: string;
  paths?: { patterns: Table; folder: string };
  /** It extends a file outside the repository, which may define more. */
  partial?: boolean;
}

/** @param extendedBy The configs that led here, so that a cycle ends. */
export async function readTsConfig(
  tree: FileTree,
  path: string,
  extendedBy: string[] = [],
): Promise<TsConfig> {
  const folder = folderOf(path);
  const json = readJson(path, await tree.text(path));
  const config: TsConfig = {};
  for (const name of strings(json.extends)) {
    const parent = [name, `${name}.json`]
      .map((file) => joinPath(folder, file))
      .find((file) => tree.has(file));
    if (!parent) config.partial = true;
    else if (!extendedBy.includes(parent)) {
      Object.assign(config, await readTsConfig(tree, parent, [...extendedBy, path]));
    }
  }
  const { baseUrl, paths } = table(json.compilerOptions);
  if (typeof baseUrl === 'string') config.baseUrl = joinPath(folder, baseUrl);
  if (paths) config.paths = { patterns: table(paths), folder };
  return config;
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

function targetsOf({ baseUrl, paths }: TsConfig, patterns: Table, specifier: string): string[] {
  const base = baseUrl ?? paths?.folder ?? '';
  return targetsIn(patterns, specifier).map((target) => joinPath(base, target));
}
