import { gitFailure, type Git } from '../../workspace/git.js';

export interface SearchOptions {
  wholeWords: boolean;
}

const ASCII_PUNCTUATION = /[!-/:-@[-^`{-~]/g;

/** The text files of a tree that hold any of these strings. */
export async function searchTree(
  git: Git,
  tree: string,
  strings: readonly string[],
  { wholeWords }: SearchOptions,
): Promise<string[]> {
  if (strings.length === 0) return [];
  // Threads only queue for the lock on git's object store.
  const args = ['grep', '--threads=1', '-l', '-z', '-I', '-f', '-', ...(wholeWords ? ['-w'] : [])];
  const input = strings.map((text) => text.replace(ASCII_PUNCTUATION, '\\$&')).join('|');
  // One Perl pattern is far quicker than many fixed ones, but git can be built without them.
  let result = await git.run([...args, '-P', tree], { input, allow: [1, 128] });
  if (result.code === 128) {
    result = await git.run([...args, '-F', tree], { input: strings.join('\n'), allow: [1] });
  }
  // Git reports a blob that it cannot read, and exits as if it held no match.
  if (/^error:/m.test(result.stderr)) throw gitFailure(args, result.stderr);
  const hits = result.stdout.toString().split('\0').slice(0, -1);
  return hits.map((hit) => hit.slice(tree.length + 1));
}
