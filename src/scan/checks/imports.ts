import type { Import } from '../../syntax/dialects/dialect.js';
import { groupBy } from '../collections.js';
import { isSource, type Check, type CheckInput, type Problem } from './check.js';

export const imports: Check = {
  finds: 'imports that lead to no file, standard module or declared dependency',
  advisory: false,
  supports: isSource,
  run: (input) =>
    input.each(input.files, async (path) => {
      const required = (await input.tree.outline(path)).imports.filter(
        ({ optional, specifier }) => !optional && !input.settings.allowsImport(specifier),
      );
      const problems = await Promise.all(required.map((found) => inspect(input, path, found)));
      // A statement is one import for each name that it takes.
      const statements = groupBy(problems.flat(), ({ line, subject }) => `${line} ${subject}`);
      return [...statements.values()].flatMap((same) => same.slice(0, 1));
    }),
};

async function inspect(
  { modules, tree, note }: CheckInput,
  path: string,
  imported: Import,
): Promise<Problem[]> {
  const found = await modules.resolve(path, imported);
  if (found.kind !== 'missing') return [];
  if (await tree.mayHide(found.wanted ?? [])) {
    note('Imports of paths that git ignores, or that lie behind a link, were taken on trust.');
    return [];
  }
  const subject = found.module ?? imported.specifier;
  const hint = found.suggestion ? ` Did you mean "${found.suggestion}"?` : '';
  const message = `"${subject}" ${found.problem}.${hint}`;
  return [{ path, line: imported.line, subject, message, advisory: found.unsure }];
}
