import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeGitDir } from './private-git-dir.js';
import { WorkTree } from './work-tree.js';

/** A second copy of the files, in `dir`. Its snapshots go to the same store as the parent's. */
export function openCheckout(parent: WorkTree, dir: string): WorkTree {
  const root = join(dir, 'files');
  const index = join(dir, 'index');
  mkdirSync(root, { recursive: true });
  rmSync(`${index}.lock`, { force: true });
  return new WorkTree(
    parent.git.with({ GIT_WORK_TREE: root, GIT_INDEX_FILE: index }, root),
    parent.gitDir,
    parent.prefix,
  );
}

/**
 * Fills a checkout with `tree`, and gives it a repository of its own with that one commit, so that
 * `git diff` works there. A `sealed` one gets copies of the objects and no way to the others.
 */
export async function fillCheckout(
  checkout: WorkTree,
  tree: string,
  { sealed }: { sealed: boolean },
): Promise<void> {
  await checkout.checkout(tree);
  mkdirSync(checkout.cwd, { recursive: true });
  const gitDir = join(checkout.root, '.git');
  const commit = await checkout.commit(tree);
  rmSync(gitDir, { recursive: true, force: true });
  writeGitDir(gitDir, tree.length === 40 ? 'sha1' : 'sha256');
  if (sealed) {
    await checkout.git.run(['pack-objects', '--revs', '-q', join(gitDir, 'objects/pack/pack')], {
      input: `${commit}\n`,
    });
  } else {
    writeFileSync(join(gitDir, 'objects/info/alternates'), `${join(checkout.gitDir, 'objects')}\n`);
  }
  await checkout.git
    .with({ GIT_DIR: gitDir, GIT_INDEX_FILE: undefined })
    .run(['reset', '-q', commit]);
}
