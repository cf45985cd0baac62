import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { SUBMODULE_MODE } from './change.js';
import { fieldToText, gitFailure, joinFields, textToField, type Git } from './git.js';
import { Trees } from './trees.js';

const ADD = ['add', '--all', '--verbose'];
const ADD_ATTEMPTS = 5;

/** A folder of files, with its own index in a private git directory. */
export class WorkTree extends Trees {
  readonly root: string;
  /** Where agents and commands run. */
  readonly cwd: string;
  /** A second git on one index fails rather than waits. */
  private readonly inTurn = pLimit(1);
  /** The index's tree, which spares a `write-tree` when `add` finds nothing new. */
  private latest: string | undefined;

  /** @param prefix The working directory below the root: empty, or ending in a slash. */
  constructor(
    git: Git,
    gitDir: string,
    readonly prefix: string,
  ) {
    super(git, gitDir);
    this.root = git.cwd;
    this.cwd = join(this.root, prefix, '.').replace(/(?<=.)\/$/, '');
  }

  /** Stores the files that git would not ignore, and names their tree. */
  snapshot(): Promise<string> {
    return this.inTurn(() => this.takeSnapshot());
  }

  /** Makes the files match `tree`. Returns a snapshot of what they were, so that nothing is lost. */
  checkout(tree: string): Promise<string> {
    return this.inTurn(async () => {
      const before = await this.takeSnapshot();
      this.latest = undefined;
      if (before !== tree) await this.git.run(['read-tree', '--reset', '-u', tree]);
      return before;
    });
  }

  /** The paths that snapshots leave out. A folder that is ignored whole ends in a slash. */
  async ignored(): Promise<string[]> {
    const paths = await this.git.fields([
      'ls-files',
      '-z',
      '--others',
      '--ignored',
      '--exclude-standard',
      '--directory',
    ]);
    // Git also lists a folder that merely holds nothing else, just before the ignored files in it.
    return paths
      .filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path)))
      .map(fieldToText);
  }

  private async takeSnapshot(): Promise<string> {
    const entered = new Set<string>();
    let changed = false;
    for (let attempt = 1; ; attempt++) {
      const { code, stdout, stderr } = await this.git.run(ADD, { allow: [128], maxBytes: 1 });
      changed ||= stdout.length > 0;
      const nested = nestedRepositories(stderr);
      if (code === 0 && nested.length === 0) break;
      const isStuck =
        nested.length === 0
          ? attempt >= ADD_ATTEMPTS
          : nested.every((folder) => entered.has(folder));
      if (isStuck) throw gitFailure(ADD, stderr);
      nested.forEach((folder) => entered.add(folder));
      // Any other failure may be a file that a running tester removed while git was reading.
      if (nested.length === 0) await sleep(50 * attempt);
      else await this.enterRepositories(nested);
      this.latest = undefined;
    }
    if (changed || !this.latest) this.latest = await this.git.text(['write-tree']);
    return this.latest;
  }

  /**
   * Git does not look inside a repository that somebody made in a subfolder, unless the index
   * already has an entry there. The next `add` drops the placeholder and takes the real files.
   */
  private async enterRepositories(folders: string[]): Promise<void> {
    const oid = await this.emptyTree();
    const entries = folders.map(
      (folder) => `${SUBMODULE_MODE} ${oid}\t${textToField(folder)}/.loopseal-placeholder`,
    );
    await this.git.run(['update-index', '-z', '--index-info'], { input: joinFields(entries) });
  }
}

/** The repositories in subfolders that `git add` complains of. */
function nestedRepositories(stderr: string): string[] {
  const complaints = stderr.matchAll(
    /embedded git repository: (.+)|'(.+)\/' does not have a commit/g,
  );
  return [...complaints].map(([, embedded, empty]) => embedded ?? empty ?? '');
}
