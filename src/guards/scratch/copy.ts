import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isInside } from '../../files/inside.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import { installationOf, isCache, isDerived } from '../outside/kinds.js';
import { isReadable, unlessGone } from './access.js';
import {
  foldersAbove,
  isOversized,
  MB,
  planCopy,
  QUICK_COPY,
  WHOLE_COPY,
  type Step,
} from './copy-plan.js';

/** New content by path from the root. Without content, the file is left out. */
export type Overrides = Map<string, string | Buffer | undefined>;

export interface CopyOptions {
  /** More paths whose folders must be real ones, and not links. */
  nearby?: readonly string[];
  /** Link the larger folders. That saves time, but a tester may then behave differently. */
  quick?: boolean;
}

const MAX_FILE_BYTES = 200 * MB;

/** @param ignored As git lists it, so a folder ends in a slash. */
const mayBeOutput = (ignored: string): boolean =>
  (ignored.endsWith('/') || isDerived(ignored)) && !isCache(ignored) && !installationOf(ignored);

function copyFile(from: string, to: string): void {
  const { size, atime, mtime } = lstatSync(from);
  if (size > MAX_FILE_BYTES || !isReadable(from)) {
    symlinkSync(from, to);
    return;
  }
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  utimesSync(to, atime, mtime);
}

/** A throwaway copy of the workspace, ignored files included, in which tests can run on altered files. */
export class ScratchCopy {
  readonly root: string;

  /** @param parent An empty folder to make it in. */
  constructor(
    private readonly original: Pick<WorkTree, 'root' | 'prefix'>,
    private readonly parent: string,
  ) {
    this.root = join(parent, basename(original.root) || 'root');
  }

  /**
   * Returns whether some folder was linked for its size.
   * @param ignored The files and folders that git ignores.
   */
  fill(
    overrides: Overrides,
    ignored: readonly string[],
    { nearby = [], quick }: CopyOptions,
  ): boolean {
    const { root, prefix } = this.original;
    const inCwd = `${prefix}any-file`;
    const steps = planCopy(
      root,
      [...overrides.keys(), ...nearby, inCwd],
      quick ? QUICK_COPY : WHOLE_COPY,
      ignored.filter(mayBeOutput).map((path) => path.replace(/\/$/, '')),
    );
    for (const step of steps) {
      const isReplaced = [step.path, ...foldersAbove(step.path)].some((path) =>
        overrides.has(path),
      );
      if (!isReplaced) {
        unlessGone(() => {
          this.perform(step);
        });
      }
    }
    for (const [path, content] of overrides) {
      if (content !== undefined) this.write(path, content);
    }
    const hoisted = foldersAbove(root)
      .map((folder) => join(folder, 'node_modules'))
      .find((folder) => existsSync(folder));
    if (hoisted) symlinkSync(hoisted, join(this.parent, 'node_modules'));
    return steps.some(isOversized);
  }

  /** Some text, such as a command, with each path into the original leading into the copy. */
  redirect(text: string): string {
    const { root } = this.original;
    const [start = '', ...rests] = text.split(root);
    const continuesName = /^[\w.-]/;
    return (
      start + rests.map((rest) => (continuesName.test(rest) ? root : this.root) + rest).join('')
    );
  }

  private perform({ path, action }: Step): void {
    const from = join(this.original.root, path);
    const to = join(this.root, path);
    if (action === 'create') mkdirSync(to);
    if (action === 'copy') copyFile(from, to);
    if (action === 'link' || action === 'oversized') symlinkSync(from, to);
    if (action === 'relink') symlinkSync(this.targetOf(from), to);
  }

  private targetOf(link: string): string {
    const { root } = this.original;
    const target = resolve(dirname(link), readlinkSync(link));
    return isInside(root, target) ? join(this.root, relative(root, target)) : target;
  }

  private write(path: string, content: string | Buffer): void {
    const folders = foldersAbove(path).map((above) => join(this.root, above));
    // A folder that has become a link would lead the write back to the original.
    for (const folder of folders.reverse()) {
      if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
      rmSync(folder, { force: true });
      mkdirSync(folder);
    }
    writeFileSync(join(this.root, path), content, { mode: 0o755 });
  }
}
