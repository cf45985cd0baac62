import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SUBMODULE_MODE } from './change.js';
import { fieldToText, joinFields, type Git } from './git.js';

/** The tags of `git ls-files -v` for a file that is assumed unchanged, or is outside a sparse checkout. */
const UNWATCHED = /^[a-zS]/;

/**
 * Makes a copied index watch every file that is present, whatever the user had told git to overlook,
 * and hold each submodule at the commit that it is on now. Returns the submodules' paths.
 *
 * @param entries The fields of `git ls-files -v --stage -z`: `<tag> <mode> <oid> <stage>\t<path>`.
 */
export async function resetIndexFlags(git: Git, entries: readonly string[]): Promise<string[]> {
  const presentPaths = (matches: (entry: string) => boolean): string[] =>
    entries
      .filter(matches)
      .map((entry) => entry.slice(entry.indexOf('\t') + 1))
      .filter((path) => existsSync(join(git.cwd, fieldToText(path))));

  const unwatched = presentPaths((entry) => UNWATCHED.test(entry));
  await updateIndex(git, '--no-assume-unchanged', unwatched);
  await updateIndex(git, '--no-skip-worktree', unwatched);

  const submodules = presentPaths((entry) => entry.startsWith(SUBMODULE_MODE, 2));
  await updateIndex(git, '--add', submodules);
  await updateIndex(git, '--assume-unchanged', submodules);
  return submodules.map(fieldToText);
}

/** Keeps snapshots from seeing changes to those of `paths` that are tracked. */
export async function freezeTracked(git: Git, paths: readonly string[]): Promise<void> {
  await updateIndex(git, '--skip-worktree', await git.fields(['ls-files', '-z', '--', ...paths]));
}

async function updateIndex(git: Git, flag: string, rawPaths: string[]): Promise<void> {
  if (rawPaths.length === 0) return;
  await git.run(['update-index', flag, '-z', '--stdin'], { input: joinFields(rawPaths) });
}
