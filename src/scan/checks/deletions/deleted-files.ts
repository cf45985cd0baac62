import type { CheckInput, Problem } from '../check.js';
import { deletedPaths, type Removal, type Suspect } from './removals.js';

export async function importsOfDeletedFiles(
  { tree, modules, before }: CheckInput,
  { path, outline }: Suspect,
  removals: Removal[],
): Promise<Problem[]> {
  const deleted = deletedPaths(removals);
  if (deleted.size === 0) return [];
  const problems: Problem[] = [];
  for (const imported of outline.imports) {
    const now = await modules.resolve(path, imported);
    if (now.kind !== 'missing' || (await tree.mayHide(now.wanted ?? []))) continue;
    const subject = (await before().filesOf(path, imported)).find((file) => deleted.has(file));
    if (!subject) continue;
    const message = `${subject} was deleted, but is still imported here.`;
    problems.push({ path, line: imported.line, subject, message, advisory: imported.optional });
  }
  return problems;
}
