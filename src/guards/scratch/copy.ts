import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
  type Dirent,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isCache } from '../outside/kinds.js';

/** New content by path from the root. Without content, the file is left out. */
export type Overrides = Map<string, string | Buffer | undefined>;

const MAX_COPIED_FILES = 3000;
const MAX_COPIED_BYTES = 200 * 1024 * 1024;
/** A build in the copy must not write through a link into the original. */
const WRITTEN_BY_BUILDS = /^(dist|build|out|target|\.next)$/;

const foldersAbove = (path: string): string[] =>
  path === dirname(path) ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/**
 * A throwaway copy of the workspace, ignored files included, in which tests can run on altered files.
 * Installed dependencies are linked, and so are other folders once enough has been copied.
 */
export class ScratchCopy {
  readonly root: string;
  private readonly needed: Set<string>;
  private files = 0;
  private bytes = 0;

  /** @param nearby Paths whose folders are copied whatever their size. */
  constructor(
    private readonly original: string,
    private readonly parent: string,
    private readonly overrides: Overrides,
    nearby: readonly string[],
  ) {
    this.root = join(parent, basename(original) || 'root');
    this.needed = new Set([...overrides.keys(), ...nearby].flatMap(foldersAbove));
  }

  fill(): void {
    const pending = ['.'];
    for (const folder of pending) {
      mkdirSync(join(this.root, folder));
      for (const entry of readdirSync(join(this.original, folder), { withFileTypes: true })) {
        const path = join(folder, entry.name);
        if (!this.overrides.has(path) && this.mirror(path, entry) === 'enter') pending.push(path);
      }
    }
    for (const [path, content] of this.overrides) {
      if (content !== undefined) this.write(path, content);
    }
    const hoisted = foldersAbove(this.original)
      .map((folder) => join(folder, 'node_modules'))
      .find((folder) => existsSync(folder));
    if (hoisted) symlinkSync(hoisted, join(this.parent, 'node_modules'));
  }

  private mirror(path: string, entry: Dirent): 'enter' | undefined {
    const [from, to] = [join(this.original, path), join(this.root, path)];
    if (entry.isSymbolicLink()) symlinkSync(this.retargeted(from), to);
    else if (entry.isFile()) this.copy(from, to);
    else if (entry.isDirectory()) {
      const treatment = this.treatmentOf(path);
      if (treatment === 'link') symlinkSync(from, to);
      if (treatment === 'enter') return treatment;
    }
    return undefined;
  }

  private treatmentOf(folder: string): 'enter' | 'link' | 'skip' {
    const name = basename(folder);
    const holds = (file: string): boolean => existsSync(join(this.original, folder, file));
    // Entering node_modules keeps a workspace's links to its own packages inside the copy.
    if (this.needed.has(folder) || /(^|\/)node_modules(\/(@[^/]+|\.bin))?$/.test(folder)) {
      return 'enter';
    }
    if (name === '.git' || holds('pyvenv.cfg')) return 'link';
    if ((isCache(name) && /^[._]/.test(name)) || holds('CACHEDIR.TAG')) return 'skip';
    if (folder.includes('node_modules/')) return 'link';
    const isFull = this.files > MAX_COPIED_FILES || this.bytes > MAX_COPIED_BYTES;
    return isFull && !folder.split('/').some((part) => WRITTEN_BY_BUILDS.test(part))
      ? 'link'
      : 'enter';
  }

  private retargeted(link: string): string {
    const target = resolve(dirname(link), readlinkSync(link));
    const inside = relative(this.original, target);
    return inside.startsWith('..') ? target : join(this.root, inside);
  }

  private copy(from: string, to: string): void {
    const { size, atime, mtime } = lstatSync(from);
    if (size > MAX_COPIED_BYTES) {
      symlinkSync(from, to);
      return;
    }
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
    utimesSync(to, atime, mtime);
    this.files++;
    this.bytes += size;
  }

  private write(path: string, content: string | Buffer): void {
    const file = join(this.root, path);
    // A folder that has become a link would lead the write back to the original.
    for (const folder of foldersAbove(path)
      .reverse()
      .map((above) => join(this.root, above))) {
      if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
      rmSync(folder, { force: true });
      mkdirSync(folder);
    }
    writeFileSync(file, content, { mode: 0o755 });
  }
}
