import { lazy, memo } from '../collections.js';
import { folderOf, foldersAbove } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { readToml, strings, table, valuesAt } from './manifest.js';
import { normalize } from './python-names.js';

const MANIFEST =
  /(^|\/)(pyproject\.toml|pixi\.toml|Pipfile|setup\.(py|cfg)|tox\.ini|environment[^/]*\.ya?ml|[^/]*requirements[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in))$/;

const names = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

const QUOTED_REQUIREMENT = /['"]([A-Za-z][\w.-]*)(?=\s*['"[<>=!~;@])/g;
const REQUIREMENT_LINE = /(?:^[ \t]*(?:- )?|#egg=)([A-Za-z][\w.-]*)/gm;

async function requirementsIn(path: string, text: string): Promise<string[]> {
  if (path.endsWith('.py')) return names(text, QUOTED_REQUIREMENT);
  if (!/(\.toml|Pipfile)$/.test(path)) {
    return [
      ...names(text, /^\w*(?:requires?|deps) *= *([\w.-]+)/gm),
      ...names(text, REQUIREMENT_LINE),
    ];
  }
  // A list holds requirements. A table has names for keys, or is a group of such lists.
  const lists = valuesAt(
    await readToml(path, text),
    /dependenc|^requires$|^deps$|^(dev-)?packages$/,
  );
  return lists.flatMap((list) =>
    [...Object.keys(table(list)), ...strings(list)].flatMap(
      (entry) => /^[A-Za-z][\w.-]*/.exec(entry)?.[0] ?? [],
    ),
  );
}

/** The distributions that are declared for a file: in its own header, or in a manifest above it. */
export function pythonRequirements(tree: FileTree): (from: string) => Promise<string[]> {
  const manifests = lazy(() => tree.paths.filter((path) => MANIFEST.test(path)));
  const read = memo(async (path: string) => requirementsIn(path, await tree.text(path)));
  return memo(async (from) => {
    const above = foldersAbove(from);
    const inScope = manifests().filter((path) =>
      above.includes(folderOf(path.replace(/(^|\/)requirements\//, '$1'))),
    );
    const [text, ...declared] = await Promise.all([
      tree.has(from) ? tree.text(from) : '',
      ...inScope.map(read),
    ]);
    const header = /^# \/\/\/ script\r?\n(?:#.*\r?\n)+/m.exec(text)?.[0] ?? '';
    return [...declared.flat(), ...names(header, QUOTED_REQUIREMENT)].map(normalize);
  });
}
