import { extname } from 'node:path';
import type { Family } from '../../../syntax/outline/outline.js';
import type { Use } from '../../../syntax/uses.js';
import { folderOf, stemOf } from '../../paths.js';
import type { CheckInput, Problem } from '../check.js';
import { stillUsed, type Removal, type Suspect } from './removals.js';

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

const OWN_INSTANCE = /^(this|self|cls|Self)$/;
/** A class with a parent, or one that sets its members at run time, may still have the member. */
const MAY_GAIN_MEMBERS = /\bextends\b|^[ \t]*class \w+\(|__getattr|setattr|Object\.assign/m;

/** Java's tests lie in a folder of their own, but in the same package. */
const packageOf = (path: string): string => folderOf(path).replace('src/test/', 'src/main/');

/** In Go and Java, the files of a package see each other's names without an import. */
const sharesPackage = (path: string, other: string): boolean =>
  /\.(go|java)$/.test(path) &&
  extname(other) === extname(path) &&
  packageOf(path) === packageOf(other);

/** Where the suspect uses a removed name that it never had to import. */
export async function removedNamesInScope(
  input: CheckInput,
  suspect: Suspect,
  removals: Removal[],
): Promise<Problem[]> {
  const { path, outline } = suspect;
  const inScope = removals.filter((one) => one.path === path || sharesPackage(path, one.path));
  const uses = suspect.uses.filter(({ name }) => !BUILT_IN[outline.family].test(name));
  const problems: Problem[] = [];
  for (const removal of inScope) {
    for (const use of uses) {
      const isUndefined = removal.defined.includes(use.name) ? isUndefinedName : isUndefinedMember;
      if (await isUndefined(input, suspect, use, removal)) {
        problems.push(stillUsed(path, use.line, use.name, removal.path));
      }
    }
  }
  return problems;
}

async function isUndefinedName(
  { tree, modules }: CheckInput,
  { path, outline, uses }: Suspect,
  { name, role }: Use,
  removal: Removal,
): Promise<boolean> {
  const { family, imports, exports, syntaxError } = outline;
  if (role !== 'reads' || (syntaxError && path !== removal.path)) return false;
  if (uses.some((use) => use.name === name && use.role === 'binds')) return false;
  if (family === 'javascript') return !(name in globalThis);
  if (imports.some((found) => found.local === name || found.name === '*')) return false;
  if (family === 'python' || family === 'rust') return !exports.open;
  const neighbours = tree
    .filesIn(folderOf(removal.path))
    .filter((other) => sharesPackage(path, other));
  if (family === 'java') return !neighbours.some((other) => stemOf(other) === name);
  return !(await modules.mayExport(neighbours, name));
}

async function isUndefinedMember(
  { tree, modules }: CheckInput,
  { path, outline: { family, imports }, uses }: Suspect,
  use: Use,
  removal: Removal,
): Promise<boolean> {
  if (removal.deleted || !removal.members.includes(use.name)) return false;
  const inOwnFile = path === removal.path;
  const onItself = inOwnFile && OWN_INSTANCE.test(use.qualifier ?? '');
  const definedHere = uses.some(
    ({ name, role }) => name === use.name && (role === 'binds' || role === 'labels'),
  );
  if (family === 'java') {
    const imported = imports.some(({ name }) => name === use.name || name === '*');
    const bare = inOwnFile && use.role === 'reads' && !definedHere && !imported;
    const refers = bare || onItself || use.qualifier === stemOf(removal.path);
    return refers && !(await modules.mayExport([removal.path], use.name));
  }
  if (!onItself || definedHere || family === 'rust') return false;
  return !MAY_GAIN_MEMBERS.test(await tree.text(path));
}
