import type { Inspection } from '../guard.js';
import { changedSuites } from '../suite/changed-suites.js';
import type { TestDefinition } from '../suite/suite.js';

const identity = ({ name, runs, key }: TestDefinition): string => `${name}\n${runs}\n${key}`;

/** For each Rust file, the tests inside it that no changed file holds any more as they were. */
export async function alteredInlineTests({
  workspace,
  baseTree,
  tree,
  changes,
}: Inspection): Promise<Map<string, string[]>> {
  const rustChanges = changes.filter(({ path }) => path.endsWith('.rs'));
  const { before, after } = await changedSuites(workspace, [baseTree, tree], rustChanges);
  const intact = new Set([...after.values()].flatMap(({ tests }) => tests.map(identity)));
  return new Map(
    [...before].map(([path, { tests }]) => [
      path,
      tests.filter((test) => !intact.has(identity(test))).map(({ name }) => name),
    ]),
  );
}

/** Each `>>>` example of a Python file, with the lines of output up to a blank, a prompt or the quotes. */
export function doctestsIn(text: string): string[] {
  const examples = text.match(/>>> .*(\r?\n(?![ \t]*(>>>|"""|'''|\r?$)).*)*/gm) ?? [];
  return examples.map((example) => example.replace(/\s+/g, ' '));
}
