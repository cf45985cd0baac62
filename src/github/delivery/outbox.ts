import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateGit, writeGitDir } from '../../workspace/private-git-dir.js';
import { Trees } from '../../workspace/trees.js';
import type { Checkout } from '../checkout/checkout.js';
import { readCommit, type Commit } from '../checkout/commit.js';
import { fetchCommits, online } from '../checkout/origin.js';
import type { JobContext } from '../context.js';

/** Where an outbox gets commits: from the checkout's repository if it has one, or else from GitHub. */
export type Source = Pick<Checkout, 'repository' | 'origin'>;

/** A git directory made for one delivery, so that no hook or setting of an agent's meets the token. */
export class Outbox extends Trees {
  private constructor(
    context: JobContext,
    private readonly checkout: Source,
    token: string,
    gitDir: string,
  ) {
    super(online(privateGit(gitDir, gitDir, context.env), context, checkout.origin, token), gitDir);
  }

  static async use<T>(
    context: JobContext,
    checkout: Source,
    token: string,
    work: (outbox: Outbox) => Promise<T>,
  ): Promise<T> {
    const gitDir = mkdtempSync(join(context.tempDir, 'loopseal-outbox-'));
    const { repository } = checkout;
    try {
      writeGitDir(gitDir, repository?.objectFormat ?? 'sha1');
      if (repository) borrowObjects(gitDir, repository.commonDir);
      return await work(new Outbox(context, checkout, token, gitDir));
    } finally {
      rmSync(gitDir, { recursive: true, force: true });
    }
  }

  /** A commit of the repository, which is fetched if it is not here. */
  async obtain(sha: string): Promise<Commit> {
    const local = await readCommit(this.git, sha);
    if (local) return local;
    await fetchCommits(this.git, this.checkout.origin, [sha], ['--depth=1']);
    const fetched = await readCommit(this.git, sha);
    if (!fetched) throw new Error(`${sha} is not a commit`);
    return fetched;
  }

  /** The tree that a patch makes of `tree`, or undefined if it does not apply. */
  async patched(tree: string, patch: Buffer): Promise<string | undefined> {
    await this.git.run(['read-tree', tree]);
    const args = ['apply', '--cached', '--allow-empty', '--whitespace=nowarn'];
    const { code } = await this.git.run(args, { input: patch, allow: [1, 128] });
    return code === 0 ? this.git.text(['write-tree']) : undefined;
  }

  /** Where a branch is on GitHub now, if it exists. */
  async tip(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const listing = await this.git.text(['ls-remote', '--', this.checkout.origin.url, ref]);
    return listing
      .split('\n')
      .find((line) => line.endsWith(`\t${ref}`))
      ?.split('\t')[0];
  }

  /** Moves a branch to `commit`, but only from `expected`. Gives git's words if that is refused. */
  async push(commit: string, branch: string, expected = ''): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const args = [
      'push',
      `--force-with-lease=${ref}:${expected}`,
      '--',
      this.checkout.origin.url,
      `${commit}:${ref}`,
    ];
    const { code, stderr } = await this.git.run(args, { allow: [1, 128] });
    return code === 0 ? undefined : stderr;
  }
}

function borrowObjects(gitDir: string, lender: string): void {
  writeFileSync(join(gitDir, 'objects/info/alternates'), `${join(lender, 'objects')}\n`);
  const shallow = join(lender, 'shallow');
  if (existsSync(shallow)) copyFileSync(shallow, join(gitDir, 'shallow'));
}
