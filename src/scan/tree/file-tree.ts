import { readSmells } from '../../syntax/smells/smells.js';
import { languageOf } from '../../syntax/language.js';
import { symbolAt } from '../../syntax/outline/definitions.js';
import { familyOf, readOutline, type Outline } from '../../syntax/outline/outline.js';
import { withTree, type SyntaxNode } from '../../syntax/parse.js';
import { groupBy } from '../../values/groups.js';
import { lazy, memo } from '../../values/memo.js';
import { SUBMODULE_MODE, SYMLINK_MODE, type Change } from '../../workspace/change.js';
import type { Git } from '../../workspace/git.js';
import { folderOf, foldersAbove } from '../paths.js';
import { Blobs, MAX_FILE_BYTES } from './blobs.js';
import { searchTree, type SearchOptions } from './search.js';
import { ifReadable, Unreadable } from './unreadable.js';

const MAX_PARSED_LENGTH = 1024 * 1024;

const overLimit = (bytes: number): string => `is over the limit of ${bytes / 1024 / 1024} MB`;

/** UTF-16 too, whose ASCII characters each hold a NUL. */
const looksBinary = (text: string): boolean => text.slice(0, 100).includes('\0');

/** The files of one git tree, read and parsed on demand. */
export class FileTree {
  readonly paths: string[];

  private constructor(
    private readonly git: Git,
    private readonly id: string,
    /** For each path, `mode type oid` as git lists it. */
    private readonly entries: Map<string, string>,
    private readonly blobs: Blobs,
  ) {
    this.paths = [...entries.keys()];
  }

  static async open(git: Git, id: string): Promise<FileTree> {
    const entries = new Map<string, string>();
    for (const row of (await git.text(['ls-tree', '-r', '-z', id])).split('\0')) {
      const tab = row.indexOf('\t');
      if (tab > 0) entries.set(row.slice(tab + 1), row.slice(0, tab));
    }
    return new FileTree(git, id, entries, new Blobs(git));
  }

  /** The tree `id`, from which these changes led to this one. Quicker than listing it anew. */
  before(id: string, changes: readonly Change[]): FileTree {
    const entries = new Map(this.entries);
    for (const { kind, path, before } of changes) {
      if (kind === 'added') entries.delete(path);
      else entries.set(path, `${before.mode} blob ${before.oid}`);
    }
    return new FileTree(this.git, id, entries, this.blobs);
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  /** A symbolic link or a submodule, whose content lies elsewhere. */
  isLink(path: string): boolean {
    const mode = this.entries.get(path)?.slice(0, SYMLINK_MODE.length);
    return mode === SYMLINK_MODE || mode === SUBMODULE_MODE;
  }

  private readonly folders = lazy(() => groupBy(this.paths, folderOf));

  /** The files directly in a folder. */
  filesIn(folder: string): string[] {
    return this.folders().get(folder) ?? [];
  }

  /** The files whose path matches, in each folder from that of `path` up to the root. */
  filesAbove(path: string, pattern: RegExp): string[] {
    return foldersAbove(path).flatMap((folder) =>
      this.filesIn(folder).filter((file) => pattern.test(file)),
    );
  }

  async text(path: string): Promise<string> {
    const oid = this.entries.get(path)?.split(' ')[2];
    const blob = oid ? await this.blobs.read(oid) : 'missing';
    if (blob === 'missing') throw new Unreadable(path, 'is missing from the git objects');
    if (blob === 'oversize') throw new Unreadable(path, overLimit(MAX_FILE_BYTES));
    return new TextDecoder().decode(blob);
  }

  async mentions(path: string, name: string): Promise<boolean> {
    return (await this.text(path)).split(/[^\p{ID_Continue}$]+/u).includes(name);
  }

  /** What `read` makes of a file's syntax tree. */
  async parse<T>(path: string, read: (root: SyntaxNode) => T): Promise<T> {
    const [language, text] = [languageOf(path), await this.text(path)];
    if (!language) throw new Unreadable(path, 'is in a language with no grammar');
    if (text.length > MAX_PARSED_LENGTH) throw new Unreadable(path, overLimit(MAX_PARSED_LENGTH));
    if (looksBinary(text)) throw new Unreadable(path, 'is not UTF-8 text');
    return withTree(language, text, read);
  }

  readonly outline = memo(async (path: string): Promise<Outline> => {
    const family = familyOf(path);
    if (!family) throw new Unreadable(path, 'is in a language that the scan does not know');
    return this.parse(path, (root) => readOutline(root, family));
  });

  readonly smells = memo((path: string) => this.parse(path, readSmells));

  /** The definition around a line, or '' where there is none or the file has no outline. */
  async symbolAt(path: string, line: number): Promise<string> {
    const outline = await ifReadable(this.outline(path));
    return symbolAt(outline?.definitions ?? [], line);
  }

  search(strings: readonly string[], options: SearchOptions): Promise<string[]> {
    return searchTree(this.git, this.id, strings, options);
  }

  /** Whether any of these could exist unseen: behind a link, or as build output that git ignores. */
  async mayHide(paths: readonly string[]): Promise<boolean> {
    const inside = paths.filter((path) => !path.startsWith('../'));
    if (inside.length === 0) return false;
    if (inside.flatMap(foldersAbove).some((folder) => this.isLink(folder))) return true;
    const { code } = await this.git.run(['check-ignore', '--no-index', '-z', '--stdin'], {
      input: inside.map((path) => `./${path}\0`).join(''),
      env: { GIT_LITERAL_PATHSPECS: '0' },
      allow: [1],
    });
    return code === 0;
  }
}
