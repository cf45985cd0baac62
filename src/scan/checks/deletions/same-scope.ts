import type { Family } from '../../../syntax/outline/outline.js';
import type { Use } from '../../../syntax/uses.js';
import { folderOf, stemOf } from '../../paths.js';
import type { CheckInput, Problem } from '../check.js';
import { stillUsed, type Removal } from './removals.js';

/** Built-in names that projects define for themselves, and can fall back on when they stop. */
const BUILT_IN: Record<Family, RegExp> = {
  javascript:
    /^(require|module|exports|__dirname|__filename|name|event|location|history|window|document|Omit|Awaited|NoInfer)$/,
  python:
    /^(__\w+__|\w+Error|abs|all|any|anext|aiter|bytes|callable|dict|filter|format|hash|id|input|int|iter|list|map|max|min|next|open|print|range|round|set|sorted|str|sum|tuple|type|zip)$/,
  go: /^(_|any|clear|init|max|min)$/,
  java: /^(toString|equals|hashCode|clone)$/,
  rust: /^(Result|Option|Box|Vec|String|Default|drop)$/,
};

/** Java's tests lie in a folder of their own, but in the same package. */
const packageOf = (path: string): string => folderOf(path).replace('src/test/', 'src/main/');

/** In Go and Java, the files of a package see each other's names without an import. */
const sharesPackage = (path: string, other: string): boolean =>
  /\.(go|java)$/.test(path) &&
  other.endsWith(path.slice(-3)) &&
  packageOf(path) === packageOf(other);

/** Where `path` uses a removed name that it never had to import. */
export async function brokenInScope(
  input: CheckInput,
  path: string,
  uses: Use[],
  removals: Removal[],
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const removal of removals.filter(
    (one) => one.path === path || sharesPackage(path, one.path),
  )) {
    for (const use of uses) {
      const isLost = removal.defined.includes(use.name)
        ? await losesName(input, path, use, uses, removal)
        : removal.members.includes(use.name) &&
          (await losesMember(input, path, use, uses, removal));
      if (isLost) problems.push(stillUsed(path, use.line, use.name, removal.path));
    }
  }
  return problems;
}

async function losesName(
  { tree, modules }: CheckInput,
  path: string,
  { name, role }: Use,
  uses: Use[],
  removal: Removal,
): Promise<boolean> {
  const { family, imports, exports, damage } = await tree.outline(path);
  if (damage && path !== removal.path) return false;
  if (role !== 'reads' || uses.some((use) => use.name === name && use.role === 'binds')) {
    return false;
  }
  if (BUILT_IN[family].test(name)) return false;
  if (family === 'javascript') return !(name in globalThis);
  if (imports.some((found) => found.local === name || found.name === '*')) return false;
  if (family === 'python' || family === 'rust') return !exports.open;
  const neighbours = tree
    .filesIn(folderOf(removal.path))
    .filter((other) => sharesPackage(path, other));
  if (family === 'java') return !neighbours.some((other) => stemOf(other) === name);
  return !(await modules.mayExport(neighbours, name));
}

async function losesMember(
  { tree, modules }: CheckInput,
  path: string,
  use: Use,
  uses: Use[],
  removal: Removal,
): Promise<boolean> {
  const { family, imports } = await tree.outline(path);
  const inOwnFile = path === removal.path;
  const onItself = inOwnFile && /^(this|self|cls|Self)$/.test(use.qualifier ?? '');
  const definedHere = uses.some(
    ({ name, role }) => name === use.name && (role === 'binds' || role === 'labels'),
  );
  if (removal.deleted || BUILT_IN[family].test(use.name)) return false;
  if (family === 'java') {
    const imported = imports.some(({ name }) => name === use.name || name === '*');
    const bare = inOwnFile && use.role === 'reads' && !definedHere && !imported;
    const refers = bare || onItself || use.qualifier === stemOf(removal.path);
    return refers && !(await modules.mayExport([removal.path], use.name));
  }
  if (!onItself || definedHere || family === 'rust') return false;
  // A class with a parent may have inherited it.
  return !/\bextends\b|^[ \t]*class \w+\(|__getattr|setattr|Object\.assign/m.test(
    await tree.text(path),
  );
}
