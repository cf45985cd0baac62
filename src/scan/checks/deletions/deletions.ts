import { readUses } from '../../../syntax/uses.js';
import { plural } from '../../../text/format.js';
import { uniqueBy } from '../../../values/groups.js';
import { unique } from '../../../values/lists.js';
import { isDocument, isSource } from '../../file-kinds.js';
import { folderOf } from '../../paths.js';
import { SCAN_FILES } from '../../settings-files.js';
import { visitReadable } from '../../tree/unreadable.js';
import type { Check, CheckInput, Problem } from '../check.js';
import { importsOfDeletedFiles } from './deleted-files.js';
import { removedImportedNames } from './imported-names.js';
import { removedNamesInScope } from './names-in-scope.js';
import { deletedPaths, findRemovals, searchTerms, type Removal } from './removals.js';

export const deletions: Check = {
  finds: 'removed files and symbols that are still referred to',
  advisory: false,
  ignoresLines: true,
  coversDeleted: true,
  supports: isSource,
  async run(input) {
    const removals = await findRemovals(input);
    const suspects = await findSuspects(input, removals);
    const inSources = await input.inEachFile(suspects.filter(isSource), (path) =>
      inSource(input, path, removals),
    );
    const inConfigurations = await visitReadable(suspects.filter(isConfiguration), (path) =>
      inConfiguration(input, path, removals),
    );
    return uniqueBy(
      [...inSources, ...inConfigurations],
      ({ path, line, subject }) => `${path} ${line} ${subject}`,
    );
  },
};

/** The files that might refer to something that was removed. */
async function findSuspects(
  { tree, settings, note }: CheckInput,
  removals: Removal[],
): Promise<string[]> {
  const terms = unique(removals.flatMap(searchTerms));
  if (terms.length > 0) note(`Searched ${plural(tree.paths.length, 'file')} for what was removed.`);
  const unnamed = removals.flatMap(({ path, deleted, defined, members }) => {
    // `import '.'` does not name the index file that it loads.
    if (deleted) return /(^|\/)index\./.test(path) ? tree.filesIn(folderOf(path)) : [];
    return defined.length + members.length > 0 ? [path] : [];
  });
  const suspects = new Set([...(await tree.search(terms, { wholeWords: true })), ...unnamed]);
  return [...suspects].filter((path) => !settings.excludes(path) && !tree.isLink(path));
}

async function inSource(input: CheckInput, path: string, removals: Removal[]): Promise<Problem[]> {
  const names = new Set(
    removals.flatMap(({ exported, defined, members }) => [...exported, ...defined, ...members]),
  );
  const uses = await input.tree.parse(path, (root) => readUses(root, names));
  const suspect = { path, uses, outline: await input.tree.outline(path) };
  return [
    ...(await importsOfDeletedFiles(input, suspect, removals)),
    ...(await removedImportedNames(input, suspect, removals)),
    ...(await removedNamesInScope(input, suspect, removals)),
  ];
}

const BETWEEN_PATHS = /[^\p{L}\p{N}_./@-]+/u;

const isConfiguration = (path: string): boolean =>
  !isSource(path) && !isDocument(path) && !path.endsWith('ignore') && !SCAN_FILES.includes(path);

/** A script or a manifest that names a deleted file. Advisory, since the text is not understood. */
async function inConfiguration(
  { tree }: CheckInput,
  path: string,
  removals: Removal[],
): Promise<Problem[]> {
  const deleted = deletedPaths(removals);
  const folder = folderOf(path);
  return (await tree.text(path)).split('\n').flatMap((text, row) =>
    text
      .split(BETWEEN_PATHS)
      .map((word) => word.replace(/^\.\//, ''))
      .flatMap((word) => [word, `${folder}/${word}`].filter((named) => deleted.has(named)))
      .map((subject) => ({
        path,
        line: row + 1,
        subject,
        message: `${subject} was deleted, but is still named here.`,
        advisory: true,
      })),
  );
}
