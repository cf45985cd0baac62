import type { Import } from '../../../syntax/dialects/dialect.js';
import type { Outline } from '../../../syntax/outline/outline.js';
import type { Use } from '../../../syntax/uses.js';
import type { CheckInput, Problem } from '../check.js';
import type { Removal } from './removals.js';

type Target = Omit<Import, 'line'>;

export function stillUsed(path: string, line: number, name: string, from: string): Problem {
  const message = `"${name}" was removed from ${from}, but is still used here.`;
  return { path, line, subject: name, message };
}

/** The imports of `path` that led to a file which is now gone. */
export async function brokenImports(
  input: CheckInput,
  path: string,
  removals: Removal[],
): Promise<Problem[]> {
  const deleted = removals.filter((removal) => removal.deleted).map((removal) => removal.path);
  if (deleted.length === 0) return [];
  const problems: Problem[] = [];
  for (const imported of (await input.tree.outline(path)).imports) {
    const now = await input.modules.resolve(path, imported);
    if (now.kind !== 'missing' || (await input.tree.mayHide(now.wanted ?? []))) continue;
    const then = await resolveBefore(input, path, imported);
    const subject = then.find((target) => deleted.includes(target));
    const message = `${subject ?? ''} was deleted, but is still imported here.`;
    if (subject) problems.push({ path, line: imported.line, subject, message });
  }
  return problems;
}

async function resolveBefore(input: CheckInput, path: string, imported: Import): Promise<string[]> {
  const found = await (await input.before()).resolve(path, imported);
  return found.kind === 'files' ? found.paths : [];
}

/** Where `path` takes a removed name from a module that no longer has it. */
export async function brokenNames(
  input: CheckInput,
  path: string,
  uses: Use[],
  removals: Removal[],
): Promise<Problem[]> {
  const outline = await input.tree.outline(path);
  const taken = [
    ...outline.imports.map((imported) => ({ ...imported, target: imported })),
    ...uses.map((use) => ({ ...use, target: moduleBehind(use, outline) })),
  ];
  const problems: Problem[] = [];
  for (const { name, line, target } of taken) {
    const owners = removals.filter(({ exported }) => name !== undefined && exported.includes(name));
    if (!target || !name || !owners[0]) continue;
    const source = await input.modules.resolve(path, { ...target, name: undefined });
    if (source.kind !== 'files' || (await input.modules.mayExport(source.paths, name))) continue;
    if (await isSubmodule(input, path, target.specifier, name)) continue;
    const then = await resolveBefore(input, path, { ...target, name: undefined, line });
    if (!(await (await input.before()).mayExport(then, name))) continue;
    const owner = owners.find((removal) => then.includes(removal.path)) ?? owners[0];
    problems.push(stillUsed(path, line, name, owner.path));
  }
  return problems;
}

/** Python's `from package import module` needs no name in the package's own file. */
async function isSubmodule(
  { modules }: CheckInput,
  path: string,
  specifier: string,
  name: string,
): Promise<boolean> {
  if (!/\.pyi?$/.test(path)) return false;
  const found = await modules.resolve(path, { specifier: pythonChild(specifier, name) });
  return found.kind === 'files';
}

const pythonChild = (specifier: string, name: string): string =>
  specifier.replace(/\.?$/, () => `.${name}`);

/** The module that the qualifier of a use stands for, as `cart` does in `cart.total`. */
function moduleBehind({ qualifier }: Use, { family, imports }: Outline): Target | undefined {
  if (!qualifier) return undefined;
  const imported = imports.find(({ local }) => local === qualifier);
  if (!imported) {
    const inline = /^require\(['"](.*)['"]\)$/.exec(qualifier)?.[1];
    const specifier =
      family === 'rust' && /^(crate|super|self)::/.test(qualifier) ? qualifier : inline;
    return specifier === undefined ? undefined : { specifier };
  }
  const { specifier, name } = imported;
  // A default import of a CommonJS module is the module.
  if (name === undefined || name === 'default') return imported;
  if (family === 'python') return { specifier: pythonChild(specifier, name) };
  return family === 'rust' ? { specifier: `${specifier}::${name}` } : undefined;
}
