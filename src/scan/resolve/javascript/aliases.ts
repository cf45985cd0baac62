import { lazy, memo } from '../../../values/memo.js';
import type { FileTree } from '../../tree/file-tree.js';
import { visitReadable } from '../../tree/unreadable.js';
import { captures } from '../manifest.js';
import { matchWildcard } from './path-maps.js';

const TOOL_CONFIG =
  /(^|\/)([^/]*\.config(\.\w+)*\.[cm]?[jt]s(on)?|webpack[^/]*|\.babelrc[^/]*|deno\.jsonc?|import_map\.json|package\.json)$/;
const DEFINES_ALIASES = /alias|moduleNameMapper|"imports"|"browser"/i;
/** The first segment of a key such as `'@app/*':`, `"^~/(.*)$":` or `find: '@',`. */
const ALIAS_KEY = /(?:find:\s*['"/]|['"\s{])\^?([\w@~$#.-]+)(?:(?:\\?\/[^'"\s]*)?['"]?\s*[:,])/g;
const DECLARED_MODULE = /declare module ['"]([^'"]+)/g;

/** The names that a bundler or a `declare module` provides. Configs are searched, and never run. */
export class Aliases {
  constructor(private readonly tree: FileTree) {}

  async provide(from: string, specifier: string): Promise<boolean> {
    const declared = await this.declaredModules();
    if (declared.some((pattern) => matchWildcard(pattern, specifier) !== undefined)) return true;
    const [firstSegment = ''] = specifier.split('/');
    const keys = await Promise.all(this.tree.filesAbove(from, TOOL_CONFIG).map(this.aliasKeys));
    return keys.flat().includes(firstSegment);
  }

  private readonly aliasKeys = memo(async (path: string): Promise<string[]> => {
    const text = await this.tree.text(path);
    const start = text.search(DEFINES_ALIASES);
    return start < 0 ? [] : captures(text.slice(start), ALIAS_KEY);
  });

  private readonly declaredModules = lazy(() =>
    visitReadable(
      this.tree.paths.filter((path) => path.endsWith('.d.ts')),
      async (path) => captures(await this.tree.text(path), DECLARED_MODULE),
    ),
  );
}
