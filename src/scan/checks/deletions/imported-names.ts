import type { ImportTarget } from '../../../syntax/dialects/dialect.js';
import type { Outline } from '../../../syntax/outline/outline.js';
import { isSource } from '../../file-kinds.js';
import { pythonSubmodule } from '../../resolve/python/names.js';
import type { CheckInput, Problem } from '../check.js';
import { stillUsed, type Removal, type Suspect } from './removals.js';

/** A name that a file takes from a module: in an import, or as in `cart.total`. */
interface ImportedName {
  name: string;
  line: number;
  module: Omit<ImportTarget, 'name'>;
  /** It is a member of what a default import brought in. */
  ofDefault?: boolean;
}

/** A module named where it is used: `require('./cart').total`, or Rust's `crate::cart::total`. */
const INLINE_MODULE = /^require\(['"](.*)['"]\)$|^((?:crate|super|self)::.*)/;

/** Where the suspect takes a removed name from a module that had it and no longer does. */
export async function removedImportedNames(
  input: CheckInput,
  suspect: Suspect,
  removals: Removal[],
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const imported of importedNames(suspect)) {
    const { name, line, module } = imported;
    const owners = removals.filter(({ exported }) => exported.includes(name));
    if (!owners[0] || (await isStillThere(input, suspect.path, imported))) continue;
    const earlier = await input.before().filesOf(suspect.path, module);
    if (!(await input.before().mayExport(earlier, name))) continue;
    const owner = owners.find(({ path }) => earlier.includes(path)) ?? owners[0];
    problems.push(stillUsed(suspect.path, line, name, owner.path));
  }
  return problems;
}

async function isStillThere(
  { tree, modules }: CheckInput,
  path: string,
  { name, module, ofDefault }: ImportedName,
): Promise<boolean> {
  const files = await modules.filesOf(path, module);
  if (!files[0] || !isSource(files[0]) || (await modules.mayExport(files, name))) return true;
  const { family, exports } = await tree.outline(files[0]);
  // Only in CommonJS is the default export the module itself.
  if (ofDefault) return !exports.commonJs;
  // `from package import module` needs no name in the package's own file.
  const child = { specifier: pythonSubmodule(module.specifier, name) };
  return family === 'python' && (await modules.filesOf(path, child)).length > 0;
}

function importedNames({ outline, uses }: Suspect): ImportedName[] {
  return [
    ...outline.imports.flatMap(({ name, line, specifier }) =>
      name ? { name, line, module: { specifier } } : [],
    ),
    ...uses.flatMap(({ name, line, qualifier }) => {
      const source = qualifier ? moduleBehind(qualifier, outline) : undefined;
      return source ? { name, line, ...source } : [];
    }),
  ];
}

function moduleBehind(
  qualifier: string,
  { family, imports }: Outline,
): Pick<ImportedName, 'module' | 'ofDefault'> | undefined {
  const imported = imports.find(({ local }) => local === qualifier);
  if (!imported) {
    const inline = INLINE_MODULE.exec(qualifier);
    const specifier = inline?.[1] ?? inline?.[2];
    return specifier ? { module: { specifier } } : undefined;
  }
  const { specifier, name, declaresModule } = imported;
  if (name === undefined) return { module: { specifier, declaresModule } };
  if (name === 'default') return { module: { specifier }, ofDefault: true };
  if (family === 'python') return { module: { specifier: pythonSubmodule(specifier, name) } };
  return family === 'rust' ? { module: { specifier: `${specifier}::${name}` } } : undefined;
}
