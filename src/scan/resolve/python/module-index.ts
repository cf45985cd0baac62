import { folderOf, foldersAbove, joinPath, nameOf, stemOf } from '../../paths.js';

/** Sources, stubs, and what extension modules are built from. */
const MODULE_FILE = /\.(pyi?|pyx|so|pyd|c|cpp)$/;

/** A repository's Python modules and packages, each known by its path without an extension. */
export class ModuleIndex {
  private readonly files = new Map<string, string | undefined>();

  constructor(paths: readonly string[]) {
    for (const path of paths.filter((file) => MODULE_FILE.test(file))) this.add(path);
  }

  private add(path: string): void {
    const [folder, stem] = [folderOf(path), stemOf(path)];
    const module = stem === '__init__' ? folder : joinPath(folder, stem);
    if (!this.fileOf(module)?.endsWith('.py')) this.files.set(module, path);
    if (this.has(folder) && this.has(folderOf(folder))) return;
    for (const above of foldersAbove(path)) if (!this.has(above)) this.files.set(above, undefined);
  }

  has(module: string): boolean {
    return this.files.has(module);
  }

  /** A folder with no `__init__` can be imported, but has no file. */
  fileOf(module: string): string | undefined {
    return this.files.get(module);
  }

  childrenOf(folder: string): string[] {
    return [...this.files.keys()]
      .filter((module) => module && folderOf(module) === folder)
      .map(nameOf);
  }

  /** The folders that may be on `sys.path` and hold `top`: those above `from`, then any other. */
  rootsOf(top: string, from: string): string[] {
    const above = foldersAbove(from).filter((folder) => this.has(joinPath(folder, top)));
    const others = [...this.files.keys()]
      .filter((module) => module.endsWith(`/${top}`))
      .map(folderOf);
    return [...above, ...others.filter((folder) => !this.fileOf(folder))];
  }
}
