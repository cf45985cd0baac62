import { appendFileSync, existsSync, realpathSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { readStored } from '../files/read.js';
import { replaceFile } from '../files/replace.js';
import type { Env } from '../process/environment.js';
import { fingerprint } from '../text/digest.js';
import { repositoryMissing } from './git.js';
import { freezeTracked, resetIndexFlags } from './index-flags.js';
import { createPrivateGitDir, privateGit } from './private-git-dir.js';
import { findRepository, treeOf, type Repository } from './repository.js';
import { WorkTree } from './work-tree.js';

export interface WorkspaceOptions {
  cwd: string;
  /** The private git directory, outside the workspace. It is made if it does not exist. */
  gitDir: string;
  env: Env;
  /** Files, relative to `cwd`, whose changes are never part of a tree. */
  omit?: readonly string[];
}

/** What was there when the private git directory was made. */
interface Opening {
  /** The repository's object store. */
  borrowed?: string;
  /** The tree of HEAD. */
  head?: string;
  ignored: string[];
  submodules: { path: string; tree: string }[];
}

/** The user's files. Their repository, if they have one, is read and never written. */
export class Workspace extends WorkTree {
  private opening: Opening = { ignored: [], submodules: [] };

  private constructor(
    readonly repository: Repository | undefined,
    private readonly options: WorkspaceOptions,
  ) {
    const root = repository?.root ?? realpathSync(options.cwd);
    super(privateGit(options.gitDir, root, options.env), options.gitDir, repository?.prefix ?? '');
  }

  /** The caller must be the only user of `gitDir`. */
  static async open(options: WorkspaceOptions): Promise<Workspace> {
    const workspace = new Workspace(await findRepository(options.cwd, options.env), options);
    const file = join(options.gitDir, 'opening.json');
    rmSync(join(options.gitDir, 'index.lock'), { force: true });
    if (!existsSync(file)) replaceFile(file, JSON.stringify(await workspace.prepare()));
    workspace.opening = readStored(file) as Opening;
    await workspace.omit(options.omit ?? []);
    return workspace;
  }

  override async snapshot(): Promise<string> {
    this.requireRepository();
    return super.snapshot();
  }

  /** Snapshots borrow the repository's objects, so they are incomplete without it. */
  private requireRepository(): void {
    const { borrowed } = this.opening;
    if (borrowed === undefined || existsSync(borrowed)) return;
    throw repositoryMissing(`there is no ${borrowed}`);
  }

  /** Where uncommitted work begins: the tree of HEAD, or the empty tree if there is no commit. */
  async headTree(): Promise<string> {
    return (this.repository && (await treeOf(this.repository, 'HEAD'))) ?? this.emptyTree();
  }

  /** An agent may move HEAD. */
  get headAtStart(): string | undefined {
    return this.opening.head;
  }

  /** As `ignored` listed them before any agent ran. */
  get ignoredAtStart(): readonly string[] {
    return this.opening.ignored;
  }

  /**
   * The submodules whose files have changed. A tree holds only a submodule's commit, so such a
   * change can be neither sealed nor delivered.
   */
  async changedSubmodules({ restore }: { restore: boolean }): Promise<string[]> {
    const changed: string[] = [];
    for (const { path, tree } of this.opening.submodules) {
      const submodule = await this.openSubmodule(path);
      const found = await (restore ? submodule.checkout(tree) : submodule.snapshot());
      const inner = await submodule.changedSubmodules({ restore });
      if (found !== tree || inner.length > 0) changed.push(path);
    }
    return changed;
  }

  private async prepare(): Promise<Opening> {
    await createPrivateGitDir(this.gitDir, this.repository, this.options.env);
    const [head, listing, ignored] = await Promise.all([
      this.repository && treeOf(this.repository, 'HEAD'),
      this.git.fields(['ls-files', '-v', '--stage', '-z']),
      this.ignored(),
    ]);
    // What is ignored now stays ignored, or an edit to .gitignore could put a user's .env in a diff.
    this.exclude(ignored);

    const submodules = await this.snapshotSubmodules(await resetIndexFlags(this.git, listing));
    const borrowed = this.repository && join(this.repository.commonDir, 'objects');
    return { borrowed, head, ignored, submodules };
  }

  private async omit(files: readonly string[]): Promise<void> {
    const paths = files
      .map((file) => relative(this.root, resolve(this.cwd, file)))
      .filter((path) => !path.startsWith('../'));
    if (paths.length === 0) return;
    this.exclude(paths);
    await freezeTracked(this.git, paths);
  }

  private exclude(paths: readonly string[]): void {
    appendFileSync(join(this.gitDir, 'info/exclude'), paths.map(excludePattern).join(''));
  }

  private snapshotSubmodules(paths: string[]): Promise<Opening['submodules']> {
    const checkedOut = paths.filter((path) => existsSync(join(this.root, path, '.git')));
    return Promise.all(
      checkedOut.map(async (path) => ({
        path,
        tree: await (await this.openSubmodule(path)).snapshot(),
      })),
    );
  }

  private openSubmodule(path: string): Promise<Workspace> {
    const gitDir = join(this.gitDir, 'submodules', fingerprint(path));
    return Workspace.open({ cwd: join(this.root, path), gitDir, env: this.options.env });
  }
}

/** A line of gitignore that matches one path. A newline cannot be written there, so `?` stands in. */
export function excludePattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}\n`;
}
