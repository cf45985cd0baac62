import type { Import } from '../../syntax/dialects/dialect.js';
import { uniqueBy } from '../../values/groups.js';
import { isSource } from '../file-kinds.js';
import type { Check, CheckInput, Problem } from './check.js';

export const imports: Check = {
  finds: 'imports that lead to no file, standard module or declared dependency',
  advisory: false,
  supports: isSource,
  run: (input) =>
    input.inEachFile(input.files, async (path) => {
      const outline = await input.tree.outline(path);
      if (outline.syntaxError) {
        input.note(`The grammar cannot parse all of ${path}, and may have missed an import.`);
      }
      const required = outline.imports.filter(
        ({ optional, specifier }) => !optional && !input.settings.allowsImport(specifier),
      );
      const problems = await Promise.all(required.map((found) => inspect(input, path, found)));
      // A statement is one import for each name that it takes.
      return uniqueBy(problems.flat(), ({ line, subject }) => `${line} ${subject}`);
    }),
};

async function inspect(input: CheckInput, path: string, imported: Import): Promise<Problem[]> {
  const { modules, tree, note } = input;
  const found = await modules.resolve(path, imported);
  if (found.kind !== 'missing') return [];
  if (await tree.mayHide(found.wanted ?? [])) {
    note('Imports of paths that git ignores, or that lie behind a link, were taken on trust.');
    return [];
  }
  const subject = found.module ?? imported.specifier;
  const hint = found.suggestion ? ` Did you mean "${found.suggestion}"?` : '';
  const message = `"${subject}" ${found.problem}.${hint}`;
  // Optional dependencies are imported inside a function or for types, so only a new one fails.
  const isOptional =
    found.isPackage && imported.deferred && (await wasThere(input, path, imported));
  return [
    { path, line: imported.line, subject, message, advisory: isOptional === true || found.unsure },
  ];
}

async function wasThere(
  { changes, before }: CheckInput,
  path: string,
  { specifier }: Import,
): Promise<boolean> {
  const change = changes.find((changed) => changed.path === path);
  if (change?.kind !== 'modified') return !change;
  const { imports: earlier } = await before().tree.outline(path);
  return earlier.some((found) => found.specifier === specifier);
}
