import { readUses } from '../../../syntax/uses.js';
import { plural } from '../../../text/format.js';
import { groupBy } from '../../collections.js';
import { folderOf, isDocument } from '../../paths.js';
import { SCAN_FILES } from '../../settings-files.js';
import { visitReadable } from '../../tree/unreadable.js';
import { isSource, type Check, type CheckInput, type Problem } from '../check.js';
import { brokenImports, brokenNames } from './importers.js';
import { findRemoval, searchTerms, type Removal } from './removals.js';
import { brokenInScope } from './same-scope.js';

export const deletions: Check = {
  finds: 'removed files and symbols that are still referred to',
  advisory: false,
  ignoresLines: true,
  coversDeleted: true,
  supports: isSource,
  async run(input) {
    const changes = new Map(
      input.changes.filter(({ kind }) => kind !== 'added').map((change) => [change.path, change]),
    );
    const removals = await input.each([...changes.keys()], async (path) => {
      const change = changes.get(path);
      return change ? findRemoval(input, change) : [];
    });
    const suspects = await findSuspects(input, removals);
    const problems = [
      ...(await input.each(suspects.filter(isSource), (path) => inSource(input, path, removals))),
      ...(await visitReadable(suspects.filter(isConfiguration), (path) =>
        inConfiguration(input, path, removals),
      )),
    ];
    const distinct = groupBy(problems, ({ path, line, subject }) => `${path} ${line} ${subject}`);
    return [...distinct.values()].flatMap((same) => same.slice(0, 1));
  },
};

/** The files that might refer to something that was removed. */
async function findSuspects(
  { tree, settings, note }: CheckInput,
  removals: Removal[],
): Promise<string[]> {
  const terms = [...new Set(removals.flatMap(searchTerms))];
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
  return [
    ...(await brokenImports(input, path, removals)),
    ...(await brokenNames(input, path, uses, removals)),
    ...(await brokenInScope(input, path, uses, removals)),
  ];
}

const isConfiguration = (path: string): boolean =>
  !isSource(path) && !isDocument(path) && !path.endsWith('ignore') && !SCAN_FILES.includes(path);

/** A script or a manifest that names a deleted file. Advisory, since the text is not understood. */
async function inConfiguration(
  { tree }: CheckInput,
  path: string,
  removals: Removal[],
): Promise<Problem[]> {
  const deleted = new Set(
    removals.filter((removal) => removal.deleted).map((removal) => removal.path),
  );
  const folder = folderOf(path);
  return (await tree.text(path)).split('\n').flatMap((text, row) =>
    text
      .split(/[^\p{L}\p{N}_./@-]+/u)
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
