import type { Outline } from '../../../syntax/outline/outline.js';
import type { Use } from '../../../syntax/uses.js';
import { unique } from '../../../values/lists.js';
import { isSource } from '../../file-kinds.js';
import { folderOf, nameOf, stemOf } from '../../paths.js';
import { ifReadable } from '../../tree/unreadable.js';
import type { CheckInput, Problem } from '../check.js';

interface Names {
  /** Those that other files can import. */
  exported: string[];
  /** Those defined at the top of the file. */
  defined: string[];
  /** Methods and fields. */
  members: string[];
}

/** What a change took out of one file. */
export interface Removal extends Names {
  path: string;
  deleted: boolean;
}

/** A source file that may still refer to something that was removed. */
export interface Suspect {
  path: string;
  outline: Outline;
  /** Where the removed names stand in its code. */
  uses: Use[];
}

export function findRemovals(input: CheckInput): Promise<Removal[]> {
  const paths = input.changes.filter(({ kind }) => kind !== 'added').map(({ path }) => path);
  return input.inEachFile(paths, async (path) => {
    if (!input.tree.has(path)) return [await removedWithFile(input, path)];
    return isSource(path) ? [await removedFromFile(input, path)] : [];
  });
}

async function removedWithFile({ before }: CheckInput, path: string): Promise<Removal> {
  // That a file is gone is enough to find its importers, even if it cannot be outlined.
  const outline = await ifReadable(before().tree.outline(path));
  const names = outline ? namesIn(outline) : { exported: [], defined: [], members: [] };
  return { path, deleted: true, ...names };
}

async function removedFromFile({ before, tree }: CheckInput, path: string): Promise<Removal> {
  const earlier = namesIn(await before().tree.outline(path));
  const outline = await tree.outline(path);
  const now = namesIn(outline);
  // Where the grammar stumbles, a name that still stands in the text may only be hidden.
  const hidden = outline.syntaxError ? (await tree.text(path)).split(/[^\w$]+/) : [];
  const lost = (kind: keyof Names): string[] => {
    const kept = new Set([...now[kind], ...hidden]);
    return earlier[kind].filter((name) => !kept.has(name));
  };
  return {
    path,
    deleted: false,
    exported: lost('exported'),
    defined: lost('defined'),
    members: lost('members'),
  };
}

function namesIn({ exports, definitions }: Outline): Names {
  const named = definitions.filter(({ kind }) => kind !== 'scope');
  return {
    exported: unique(exports.names),
    defined: unique(named.filter(({ owner }) => !owner).map(({ name }) => name)),
    members: unique(named.filter(({ owner }) => owner).map(({ name }) => name)),
  };
}

export const deletedPaths = (removals: Removal[]): Set<string> =>
  new Set(removals.filter(({ deleted }) => deleted).map(({ path }) => path));

/** A file that refers to what was removed holds one of these words. Each file that does is parsed. */
export function searchTerms({ path, deleted, exported, defined }: Removal): string[] {
  const standsForFolder = /^(index|__init__|mod)$/.test(stemOf(path)) || path.endsWith('.go');
  const module = (standsForFolder && nameOf(folderOf(path))) || stemOf(path);
  // A Java member, or a name that a Python module only imported, can be as common as `get` or `os`.
  const isReachedByModule = (name: string): boolean =>
    name === 'default' || (/\.(java|pyi?)$/.test(path) && !defined.includes(name));
  const names = exported.map((name) => (isReachedByModule(name) ? module : name));
  return [...names, ...(deleted ? [module, nameOf(path)] : [])].filter(
    (term) => !term.includes('\n'),
  );
}

export function stillUsed(path: string, line: number, name: string, from: string): Problem {
  const message = `"${name}" was removed from ${from}, but is still used here.`;
  return { path, line, subject: name, message };
}
