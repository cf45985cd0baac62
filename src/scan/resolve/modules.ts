import type { Import } from '../../syntax/dialects/dialect.js';
import { familyOf, type Family } from '../../syntax/outline/outline.js';
import { memo } from '../collections.js';
import type { FileTree } from '../tree/file-tree.js';
import { goResolver } from './go.js';
import { javaResolver } from './java.js';
import { javascriptResolver } from './javascript.js';
import { pythonResolver } from './python.js';
import { EXTERNAL, type Resolution, type Resolver } from './resolution.js';
import { rustResolver } from './rust.js';

const RESOLVERS: Record<Family, (tree: FileTree) => Resolver> = {
  javascript: javascriptResolver,
  python: pythonResolver,
  go: goResolver,
  java: javaResolver,
  rust: rustResolver,
};

/** How the source files of one tree refer to each other. */
export class Modules {
  private readonly resolver = memo((family: Family) => RESOLVERS[family](this.tree));

  constructor(readonly tree: FileTree) {}

  async resolve(from: string, imported: Omit<Import, 'line'>): Promise<Resolution> {
    const family = familyOf(from);
    return family ? this.resolver(family)(from, imported) : EXTERNAL;
  }

  /** False only when it is certain that none of these files offers `name`. */
  async mayExport(
    paths: readonly string[],
    name: string,
    seen = new Set<string>(),
  ): Promise<boolean> {
    for (const path of paths.filter((unseen) => !seen.has(unseen))) {
      seen.add(path);
      if (!familyOf(path) || this.tree.isLink(path)) return true;
      const { exports, imports, damage } = await this.tree.outline(path);
      if (exports.open || exports.names.includes(name)) return true;
      if (damage && (await this.tree.mentions(path, name))) return true;
      for (const star of imports.filter((found) => found.name === '*')) {
        const source = await this.resolve(path, star);
        if (source.kind === 'external') return true;
        if (source.kind === 'files' && (await this.mayExport(source.paths, name, seen))) {
          return true;
        }
      }
    }
    return false;
  }
}
