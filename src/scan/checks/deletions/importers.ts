import type { Import } from '../../../syntax/dialects/dialect.js';
import type { Outline } from '../../../syntax/outline/outline.js';
import type { Use } from '../../../syntax/uses.js';
import type { Modules } from '../../resolve/modules.js';
import { isSource, type CheckInput, type Problem } from '../check.js';
import { stillUsed, type Removal } from './removals.js';

/** A name that a file takes from a module: in an import, or as in `cart.total`. */
interface Taking {
  name: string;
  line: number;
  module: Omit<Import, 'line' | 'name'>;
  /** It is a member of what a default import brought in. */
  ofDefault?: boolean;
}

async function filesOf(
  modules: Modules,
  from: string,
  imported: Omit<Import, 'line'>,
): Promise<string[]> {
  const found = await modules.resolve(from, imported);
  return found.kind === 'files' ? found.paths : [];
}

/** The imports of `path` that led to a file which is now gone. */
export async function brokenImports(
  { tree, modules, before }: CheckInput,
  path: string,
  removals: Removal[],
): Promise<Problem[]> {
  const deleted = removals.filter((removal) => removal.deleted).map((removal) => removal.path);
  if (deleted.length === 0) return [];
  const problems: Problem[] = [];
  for (const imported of (await tree.outline(path)).imports) {
    const now = await modules.resolve(path, imported);
    if (now.kind !== 'missing' || (await tree.mayHide(now.wanted ?? []))) continue;
    const subject = (await filesOf(before(), path, imported)).find((file) =>
      deleted.includes(file),
    );
    if (!subject) continue;
    const message = `${subject} was deleted, but is still imported here.`;
    problems.push({ path, line: imported.line, subject, message, advisory: imported.optional });
  }
  return problems;
}

/** Where `path` takes a removed name from a module that had it and no longer does. */
export async function brokenNames(
  input: CheckInput,
  path: string,
  uses: Use[],
  removals: Removal[],
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const taking of takings(await input.tree.outline(path), uses)) {
    const owners = removals.filter(({ exported }) => exported.includes(taking.name));
    if (!owners[0] || (await isStillThere(input, path, taking))) continue;
    const earlier = await filesOf(input.before(), path, taking.module);
    if (!(await input.before().mayExport(earlier, taking.name))) continue;
    const owner = owners.find((removal) => earlier.includes(removal.path)) ?? owners[0];
    problems.push(stillUsed(path, taking.line, taking.name, owner.path));
  }
  return problems;
}

async function isStillThere(
  { tree, modules }: CheckInput,
  path: string,
  { name, module, ofDefault }: Taking,
): Promise<boolean> {
  const files = await filesOf(modules, path, module);
  if (!files[0] || !isSource(files[0]) || (await modules.mayExport(files, name))) return true;
  const { family, exports } = await tree.outline(files[0]);
  // Only in CommonJS is the default export the module itself.
  if (ofDefault) return !exports.commonJs;
  // `from package import module` needs no name in the package's own file.
  const child = { specifier: pythonChild(module.specifier, name) };
  return family === 'python' && (await filesOf(modules, path, child)).length > 0;
}

const pythonChild = (specifier: string, name: string): string =>
  specifier.replace(/\.?$/, () => `.${name}`);

function takings(outline: Outline, uses: Use[]): Taking[] {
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
): Pick<Taking, 'module' | 'ofDefault'> | undefined {
  const imported = imports.find(({ local }) => local === qualifier);
  if (!imported) {
    const inPlace = /^require\(['"](.*)['"]\)$|^((?:crate|super|self)::.*)/.exec(qualifier);
    const specifier = inPlace?.[1] ?? inPlace?.[2];
    return specifier ? { module: { specifier } } : undefined;
  }
  const { specifier, name, declaresModule } = imported;
  if (name === undefined) return { module: { specifier, declaresModule } };
  if (name === 'default') return { module: { specifier }, ofDefault: true };
  if (family === 'python') return { module: { specifier: pythonChild(specifier, name) } };
  return family === 'rust' ? { module: { specifier: `${specifier}::${name}` } } : undefined;
}
