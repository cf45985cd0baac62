import type { Git } from '../../workspace/git.js';

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  message: string;
}

/** What `cat-file --batch` prints: its own header, the tree, the parents, other fields, the message. */
const COMMIT_OBJECT = /^(\w+) commit \d+\ntree (\w+)\n((?:parent \w+\n)*).*?\n\n(.*)$/s;

/** Reads the object itself, since a shallow clone's history hides a commit's parents. */
export async function readCommit(git: Git, revision: string): Promise<Commit | undefined> {
  const text = await git.text(['cat-file', '--batch'], { input: `${revision}^{commit}\n` });
  const [, sha, tree, parentLines = '', message = ''] = COMMIT_OBJECT.exec(text) ?? [];
  if (!sha || !tree) return undefined;
  return { sha, tree, parents: parentLines.match(/(?<=parent )\w+/g) ?? [], message };
}
