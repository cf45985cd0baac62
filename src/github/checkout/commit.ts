import type { Git } from '../../workspace/git.js';

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  message: string;
}

/** Reads the object itself, since a shallow clone's history hides a commit's parents. */
export async function readCommit(git: Git, revision: string): Promise<Commit | undefined> {
  const text = await git.text(['cat-file', '--batch'], { input: `${revision}^{commit}\n` });
  const [, sha, tree, parents = '', message = ''] =
    /^(\w+) commit \d+\ntree (\w+)\n((?:parent \w+\n)*).*?\n\n(.*)$/s.exec(text) ?? [];
  return sha && tree ? { sha, tree, parents: parents.match(/\w{40,}/g) ?? [], message } : undefined;
}
