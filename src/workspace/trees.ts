import { randomUUID } from 'node:crypto';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { omission } from '../text/truncate.js';
import { parseChanges, type Change, type TreeEntry } from './change.js';
import { fieldToText, joinFields, textToField, type Git } from './git.js';

export interface DiffOptions {
  /** A longer diff is cut, and says so. */
  maxBytes?: number;
  paths?: readonly string[];
}

export type Merge = { kind: 'merged'; tree: string } | { kind: 'conflict'; paths: string[] };

/** Reads and builds git trees in a private git directory. Nothing here touches a working tree. */
export class Trees {
  constructor(
    readonly git: Git,
    readonly gitDir: string,
  ) {}

  async changes(from: string, to: string): Promise<Change[]> {
    if (from === to) return [];
    return parseChanges(
      await this.git.fields(['diff-tree', '-r', '-z', '--raw', '--no-renames', from, to]),
    );
  }

  /** A unified diff, for reading. */
  async diff(
    from: string,
    to: string,
    { maxBytes, paths = [] }: DiffOptions = {},
  ): Promise<string> {
    if (from === to) return '';
    const args = ['diff-tree', '-r', '-p', '-M', from, to, '--', ...paths];
    const { stdout, omittedBytes } = await this.git.run(args, { maxBytes });
    return stdout.toString() + (omittedBytes > 0 ? omission(omittedBytes) : '');
  }

  /** A patch for `git apply`, binary files included. */
  async patch(from: string, to: string): Promise<Buffer> {
    return (await this.git.run(['diff-tree', '-r', '-p', '--binary', '--full-index', from, to]))
      .stdout;
  }

  /** A file's content, or undefined if the tree has no such file. */
  async read(tree: string, path: string): Promise<Buffer | undefined> {
    const { code, stdout } = await this.git.run(['cat-file', 'blob', `${tree}:${path}`], {
      allow: [128],
    });
    return code === 0 ? stdout : undefined;
  }

  async list(tree: string): Promise<string[]> {
    return (await this.git.text(['ls-tree', '-r', '-z', '--name-only', tree]))
      .split('\0')
      .slice(0, -1);
  }

  async has(tree: string): Promise<boolean> {
    return (
      (await this.git.run(['cat-file', '-e', `${tree}^{tree}`], { allow: [1, 128] })).code === 0
    );
  }

  emptyTree(): Promise<string> {
    return this.git.text(['mktree']);
  }

  /** `tree` with each of these files as it was before its change. */
  revert(tree: string, changes: readonly Change[]): Promise<string> {
    return this.edit(
      tree,
      changes.map(({ rawPath, before }) => [rawPath, before]),
    );
  }

  /** `tree` with each of these files as it is after its change. */
  apply(tree: string, changes: readonly Change[]): Promise<string> {
    return this.edit(
      tree,
      changes.map(({ rawPath, after }) => [rawPath, after]),
    );
  }

  without(tree: string, paths: readonly string[]): Promise<string> {
    return this.edit(
      tree,
      paths.map((path) => [textToField(path), { mode: '0', oid: tree }]),
    );
  }

  /** Merges what `ours` and `theirs` each did to `base`. */
  async merge(base: string, ours: string, theirs: string): Promise<Merge> {
    if (theirs === base || theirs === ours) return { kind: 'merged', tree: ours };
    if (ours === base) return { kind: 'merged', tree: theirs };
    const parent = await this.commit(base);
    const sides = await Promise.all([this.commit(ours, parent), this.commit(theirs, parent)]);
    const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ...sides];
    const { code, stdout } = await this.git.run(args, { allow: [1] });
    const [tree = '', ...paths] = stdout.toString('latin1').split('\0').filter(Boolean);
    return code === 0
      ? { kind: 'merged', tree }
      : { kind: 'conflict', paths: paths.map(fieldToText) };
  }

  /** The objects of `trees` that `known` lacks, so its size follows the change. */
  async pack(trees: readonly string[], known: string): Promise<Buffer> {
    const input = `${[...trees, `^${known}`].join('\n')}\n`;
    return (await this.git.run(['pack-objects', '--revs', '--stdout', '-q'], { input })).stdout;
  }

  async unpack(pack: Buffer): Promise<void> {
    await this.git.run(['index-pack', '--stdin', '--strict'], { input: pack });
  }

  /** Makes another private git directory's trees readable here, for as long as it exists. */
  borrow(gitDir: string): void {
    appendFileSync(join(this.gitDir, 'objects/info/alternates'), `${join(gitDir, 'objects')}\n`);
  }

  commit(tree: string, parent?: string): Promise<string> {
    return this.git.text([
      'commit-tree',
      '-m',
      'Snapshot',
      ...(parent ? ['-p', parent] : []),
      tree,
    ]);
  }

  /** An entry with mode 0 removes its path. */
  private async edit(tree: string, entries: [rawPath: string, TreeEntry][]): Promise<string> {
    if (entries.length === 0) return tree;
    const index = join(this.gitDir, `index-${randomUUID()}`);
    const git = this.git.with({ GIT_INDEX_FILE: index });
    const input = joinFields(entries.map(([path, { mode, oid }]) => `${mode} ${oid}\t${path}`));
    try {
      await git.run(['read-tree', tree]);
      await git.run(['update-index', '-z', '--index-info'], { input });
      return await git.text(['write-tree']);
    } finally {
      rmSync(index, { force: true });
    }
  }
}
