import { isUtf8 } from 'node:buffer';
import { SUBMODULE_MODE, type Change } from '../../workspace/change.js';
import type { Trees } from '../../workspace/trees.js';
import type { Api } from '../api/client.js';
import type { Commit } from '../checkout/commit.js';

interface TreeItem {
  path: string;
  mode: '100644' | '100755' | '120000' | '160000';
  type: 'blob' | 'commit';
  sha?: string | null;
  content?: string;
}

const MAX_INLINE_BYTES = 256 * 1024;
/** GitHub times out on a large tree, and advises building it in parts. */
const ITEMS_PER_REQUEST = 100;

const isDeletion = ({ kind }: Change): boolean => kind === 'deleted';

/** Makes a commit through the API. GitHub signs it when the token is a workflow's or an App's. */
export async function createSignedCommit(
  api: Api,
  trees: Trees,
  { parent, tree, message }: { parent: Commit; tree: string; message: string },
): Promise<string> {
  const { git } = api.octokit.rest;
  const changes = await trees.changes(parent.tree, tree);
  // Deletions go first: GitHub refuses to delete a file from a folder that a new file has replaced.
  const ordered = changes.toSorted((a, b) => Number(isDeletion(b)) - Number(isDeletion(a)));
  let built = parent.tree;
  for (let start = 0; start < ordered.length; start += ITEMS_PER_REQUEST) {
    const items: TreeItem[] = [];
    for (const change of ordered.slice(start, start + ITEMS_PER_REQUEST)) {
      items.push(await treeItem(api, trees, change));
    }
    built = (await git.createTree({ ...api.repo, base_tree: built, tree: items })).data.sha;
  }
  if (built !== tree) throw new Error(`GitHub built tree ${built}, which is not the sealed one`);
  return (await git.createCommit({ ...api.repo, message, tree, parents: [parent.sha] })).data.sha;
}

async function treeItem(
  api: Api,
  trees: Trees,
  { kind, path, before, after }: Change,
): Promise<TreeItem> {
  const mode = (kind === 'deleted' ? before : after).mode as TreeItem['mode'];
  const item = { path, mode, type: mode === SUBMODULE_MODE ? 'commit' : 'blob' } as const;
  if (kind === 'deleted') return { ...item, sha: null };
  if (item.type === 'commit') return { ...item, sha: after.oid };
  const { stdout: bytes } = await trees.git.run(['cat-file', 'blob', after.oid]);
  // Text travels with the tree, which saves a request for each file.
  if (bytes.length <= MAX_INLINE_BYTES && isUtf8(bytes) && !bytes.includes(0)) {
    return { ...item, content: bytes.toString() };
  }
  const blob = { content: bytes.toString('base64'), encoding: 'base64' };
  return {
    ...item,
    sha: (await api.octokit.rest.git.createBlob({ ...api.repo, ...blob })).data.sha,
  };
}
