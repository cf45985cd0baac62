import { lazy, memo } from '../collections.js';
import { folderOf, joinPath } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { visitReadable } from '../tree/unreadable.js';
import { readJson, strings, table, type Table } from './manifest.js';

const TS_CONFIG = /(^|\/)[tj]sconfig[^/]*\.json$/;
const TOOL_CONFIG =
  /(^|\/)([^/]*\.config(\.\w+)*\.[cm]?[jt]s(on)?|webpack[^/]*|\.babelrc[^/]*|deno\.jsonc?|import_map\.json|package\.json)$/;
const DEFINES_ALIASES = /alias|moduleNameMapper|"imports"|"browser"/i;

interface TsConfig {
  baseUrl?: string;
  paths?: { patterns: Table; folder: string };
  /** It extends a file outside the repository, which may define more. */
  partial?: boolean;
}

/** What `*` stands for in `pattern`, or undefined if the specifier does not match it. */
function wildcard(pattern: string, specifier: string): string | undefined {
  const [head = '', tail] = pattern.split('*');
  if (tail === undefined) return pattern === specifier ? '' : undefined;
  if (!specifier.startsWith(head) || !specifier.endsWith(tail)) return undefined;
  return specifier.slice(head.length, specifier.length - tail.length);
}

/** The targets that a map such as tsconfig's `paths` or package.json's `imports` gives. */
export function expand(patterns: Table, specifier: string): string[] {
  return Object.entries(patterns).flatMap(([pattern, targets]) => {
    const match = wildcard(pattern, specifier);
    return match === undefined
      ? []
      : strings(targets).map((target) => target.replace('*', () => match));
  });
}

/** The names that a project's tools give to its own files. */
export class Aliases {
  constructor(private readonly tree: FileTree) {}

  /** Where tsconfig would look: by `paths`, and then below `baseUrl`. */
  async targets(from: string, specifier: string): Promise<{ mapped: string[]; based: string[] }> {
    const configs = await this.configsAbove(from);
    return {
      mapped: configs.flatMap(({ baseUrl, paths }) => {
        if (!paths) return [];
        const patterns = Object.fromEntries(
          Object.entries(paths.patterns).filter(([key]) => key !== '*'),
        );
        return expand(patterns, specifier).map((target) =>
          joinPath(baseUrl ?? paths.folder, target),
        );
      }),
      based: configs.flatMap(({ baseUrl, paths }) => [
        ...(baseUrl === undefined ? [] : [joinPath(baseUrl, specifier)]),
        ...expand({ '*': paths?.patterns['*'] }, specifier).map((target) =>
          joinPath(baseUrl ?? paths?.folder ?? '', target),
        ),
      ]),
    };
  }

  /** Whether a bundler, a framework or a `declare module` provides it. Their configs are not run. */
  async provided(from: string, specifier: string): Promise<boolean> {
    const [head = ''] = specifier.split('/');
    const isPackageName = /^(@[\w.-]+\/)?\w/.test(specifier);
    if (!isPackageName && (await this.configsAbove(from)).some(({ partial }) => partial)) {
      return true;
    }
    if ((await this.ambient()).some((pattern) => wildcard(pattern, specifier) !== undefined)) {
      return true;
    }
    const keys = await Promise.all(this.tree.filesAbove(from, TOOL_CONFIG).map(this.aliasKeys));
    return keys.flat().some((key) => key === head || key === specifier);
  }

  private readonly aliasKeys = memo(async (path: string): Promise<string[]> => {
    const text = await this.tree.text(path);
    const start = text.search(DEFINES_ALIASES);
    if (start < 0) return [];
    const keys = text
      .slice(start)
      .matchAll(/(?:find:\s*['"/]|['"\s{])\^?([\w@~$#.-]+)(?:(?:\\?\/[^'"\s]*)?['"]?\s*[:,])/g);
    return [...keys].map(([, key = '']) => key);
  });

  private readonly ambient = lazy(() =>
    visitReadable(
      this.tree.paths.filter((path) => path.endsWith('.d.ts')),
      async (path) =>
        [...(await this.tree.text(path)).matchAll(/declare module ['"]([^'"]+)/g)].map(
          ([, name = '']) => name,
        ),
    ),
  );

  private configsAbove(from: string): Promise<TsConfig[]> {
    return Promise.all(this.tree.filesAbove(from, TS_CONFIG).map(this.config));
  }

  private readonly config = memo((path: string) => this.readConfig(path, []));

  private async readConfig(path: string, heirs: string[]): Promise<TsConfig> {
    const folder = folderOf(path);
    const json = readJson(path, await this.tree.text(path));
    const config: TsConfig = {};
    for (const name of strings(json.extends)) {
      const parent = [name, `${name}.json`]
        .map((file) => joinPath(folder, file))
        .find((file) => this.tree.has(file));
      if (!parent) config.partial = true;
      else if (!heirs.includes(parent)) {
        Object.assign(config, await this.readConfig(parent, [...heirs, path]));
      }
    }
    const { baseUrl, paths } = table(json.compilerOptions);
    if (typeof baseUrl === 'string') config.baseUrl = joinPath(folder, baseUrl);
    if (paths) config.paths = { patterns: table(paths), folder };
    return config;
  }
}
