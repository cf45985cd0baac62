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
import { belongsToTests } from '../layout/test-files.js';
import { foldersAbove, planCopy, type CopyLimit, type Step } from './copy-plan.js';

/** New content by path from the root. Without content, the file is left out. */
export type Overrides = Map<string, string | Buffer | undefined>;

const MB = 1024 * 1024;
const MAX_FILE_BYTES = 200 * MB;
const FOR_TESTS: CopyLimit = { files: 3000, bytes: 200 * MB };
/** Code in a linked folder would import the original of an altered source file. */
const FOR_SOURCES: CopyLimit = { files: 100_000, bytes: 1000 * MB };

function copyFile(from: string, to: string): void {
  const { size, atime, mtime } = lstatSync(from);
  if (size > MAX_FILE_BYTES) {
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

  /** @param nearby More paths whose folders must be real ones, and not links. */
  fill(overrides: Overrides, nearby: readonly string[]): void {
    const { root, prefix } = this.original;
    const altered = [...overrides.keys()];
    const limit = altered.every((path) => belongsToTests(path, prefix)) ? FOR_TESTS : FOR_SOURCES;
    const inCwd = `${prefix}any-file`;
    for (const step of planCopy(root, [...altered, ...nearby, inCwd], limit)) {
      const isReplaced = [step.path, ...foldersAbove(step.path)].some((path) =>
        overrides.has(path),
      );
      if (!isReplaced) this.perform(step);
    }
    for (const [path, content] of overrides) {
      if (content !== undefined) this.write(path, content);
    }
    const hoisted = foldersAbove(root)
      .map((folder) => join(folder, 'node_modules'))
      .find((folder) => existsSync(folder));
    if (hoisted) symlinkSync(hoisted, join(this.parent, 'node_modules'));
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
    if (action === 'link') symlinkSync(from, to);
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
