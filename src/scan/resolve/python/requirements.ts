import { lazy, memo } from '../../../values/memo.js';
import type { FileTree } from '../../tree/file-tree.js';
import { PYTHON_COMPANIONS, withCompanions } from '../companions.js';
import { captures, readToml, strings, table, valuesAt } from '../manifest.js';
import { normalize } from './names.js';

const MANIFEST =
  /(^|\/)(pyproject\.toml|pixi\.toml|Pipfile|setup\.(py|cfg)|tox\.ini|environment[^/]*\.ya?ml|[^/]*requirements[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in))$/;

const QUOTED_REQUIREMENT = /['"]([A-Za-z][\w.-]*)(?=\s*['"[<>=!~;@])/g;
const REQUIREMENT_LINE = /(?:^[ \t]*(?:- )?|#egg=)([A-Za-z][\w.-]*)/gm;
const INI_REQUIREMENT = /^\w*(?:requires?|deps) *= *([\w.-]+)/gm;
/** The list in `celery[redis, msgpack]`. An extra is usually named after what it installs. */
const EXTRAS = /(?<=\w)\[([\w, -]+)\]/g;
/** A script's own metadata, as PEP 723 has it. */
const SCRIPT_HEADER = /^# \/\/\/ script\r?\n(?:#.*\r?\n)+/m;

const extrasIn = (text: string): string[] =>
  captures(text, EXTRAS).flatMap((list) => list.split(/[, ]+/));

async function requirementsIn(path: string, text: string): Promise<string[]> {
  if (path.endsWith('.py')) return captures(text, QUOTED_REQUIREMENT);
  if (!/(\.toml|Pipfile)$/.test(path)) {
    return [...captures(text, INI_REQUIREMENT), ...captures(text, REQUIREMENT_LINE)];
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

/**
 * The distributions that a file may import: those in its own script header, and those in any
 * manifest, since the parts of a Python repository usually share one environment.
 */
export function pythonRequirements(tree: FileTree): (from: string) => Promise<string[]> {
  const declared = lazy(async () => {
    const manifests = tree.paths.filter((path) => MANIFEST.test(path));
    const lists = manifests.map(async (path) => {
      const text = await tree.text(path);
      return [...(await requirementsIn(path, text)), ...extrasIn(text)];
    });
    return (await Promise.all(lists)).flat();
  });
  return memo(async (from) => {
    const [text, shared] = await Promise.all([tree.has(from) ? tree.text(from) : '', declared()]);
    const header = SCRIPT_HEADER.exec(text)?.[0] ?? '';
    const all = [...shared, ...captures(header, QUOTED_REQUIREMENT)].map(normalize);
    return withCompanions(all, PYTHON_COMPANIONS);
  });
}
