import type { Outline } from '../../../syntax/outline/outline.js';
import type { Change } from '../../../workspace/change.js';
import { folderOf, nameOf, stemOf } from '../../paths.js';
import { visitReadable } from '../../tree/unreadable.js';
import { isSource, type CheckInput, type Problem } from '../check.js';

/** What a change took out of one file. */
export interface Removal {
  path: string;
  deleted: boolean;
  /** Names that other files could import. */
  exported: string[];
  /** Names that were defined at the top of the file. */
  defined: string[];
  /** Methods and fields. */
  members: string[];
}

export async function findRemoval(input: CheckInput, { path, kind }: Change): Promise<Removal[]> {
  const deleted = kind === 'deleted';
  const removal: Removal = { path, deleted, exported: [], defined: [], members: [] };
  if (!isSource(path)) return deleted ? [removal] : [];
  const { tree } = input.before();
  // That a file is gone is enough to find its importers, even if it was too large to parse.
  const [before] = deleted
    ? await visitReadable([path], async () => [await tree.outline(path)])
    : [await tree.outline(path)];
  const after = deleted ? undefined : await input.tree.outline(path);
  // Where the grammar stumbles, a name that still stands in the text may only be hidden.
  const hidden = after?.damage ? (await input.tree.text(path)).split(/[^\w$]+/) : [];
  const lost = (list: (outline: Outline) => string[]): string[] => {
    const kept = new Set(after && [...list(after), ...hidden]);
    return [...new Set(before && list(before))].filter((name) => !kept.has(name));
  };
  const definitions = (isMember: boolean) => (outline: Outline) =>
    outline.definitions
      .filter(({ owner, kind }) => kind !== 'scope' && !!owner === isMember)
      .map(({ name }) => name);
  return [
    {
      ...removal,
      exported: lost(({ exports }) => exports.names),
      defined: lost(definitions(false)),
      members: lost(definitions(true)),
    },
  ];
}

/** Words of which a file must hold one to refer to what was removed. The rarer, the fewer are parsed. */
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
