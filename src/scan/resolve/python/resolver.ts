import type { ImportTarget } from '../../../syntax/dialects/dialect.js';
import { unique } from '../../../values/lists.js';
import { foldersAbove, joinPath, stemOf } from '../../paths.js';
import type { FileTree } from '../../tree/file-tree.js';
import {
  EXTERNAL,
  inFiles,
  noFile,
  respell,
  undeclared,
  type Missing,
  type Resolution,
  type Resolver,
} from '../resolution.js';
import { ModuleIndex } from './module-index.js';
import { ALWAYS_INSTALLED, installs, pythonSubmodule, STANDARD_LIBRARY } from './names.js';
import { pythonRequirements } from './requirements.js';

const REGISTERS_MODULES = /sys\.modules(\[.*\] *=|\.setdefault|\.update)|^ *__path__\b/m;
const DUNDER = /^__\w+__$/;

export class PythonResolver implements Resolver {
  private readonly index: ModuleIndex;
  private readonly requirementsOf: (from: string) => Promise<string[]>;

  constructor(private readonly tree: FileTree) {
    this.index = new ModuleIndex(tree.paths);
    this.requirementsOf = pythonRequirements(tree);
  }

  async resolve(from: string, imported: ImportTarget): Promise<Resolution> {
    const leadingDots = imported.specifier.search(/[^.]|$/);
    if (leadingDots > 0) return this.resolveIn(foldersAbove(from)[leadingDots - 1] ?? '', imported);
    const [top = ''] = imported.specifier.split('.');
    if (STANDARD_LIBRARY.includes(top) || ALWAYS_INSTALLED.includes(top)) return EXTERNAL;

    const attempts = await Promise.all(
      this.index
        .rootsOf(top, from)
        .map(async (root) => ({ root, result: await this.resolveIn(root, imported) })),
    );
    const found = attempts.find(({ result }) => result.kind !== 'missing');
    if (found) return found.result;

    const outsidePackages = attempts.filter(({ root }) => !this.index.fileOf(root));
    // A project names itself in its own manifest, which does not excuse a missing submodule.
    const own = outsidePackages.find(({ root }) => this.index.fileOf(joinPath(root, top)));
    if (own) return own.result;
    const declared = await this.requirementsOf(from);
    if (top.startsWith('_') || declared.some((one) => installs(one, top))) return EXTERNAL;
    return outsidePackages[0]?.result ?? this.undeclaredPackage(from, top, declared);
  }

  private undeclaredPackage(from: string, top: string, declared: string[]): Missing {
    const folders = foldersAbove(from);
    const nearby = folders.flatMap((folder) => this.index.childrenOf(folder));
    const known = [...declared, ...STANDARD_LIBRARY, ...nearby];
    return {
      ...undeclared(top, 'pyproject.toml or a requirements file', known),
      wanted: folders.map((folder) => joinPath(folder, `${top}.py`)),
      // The test runner is often installed beside a project, and not by it.
      unsure: top === 'pytest',
    };
  }

  private async resolveIn(root: string, { specifier, name }: ImportTarget): Promise<Resolution> {
    let module = root;
    for (const segment of specifier.split('.').filter(Boolean)) {
      if (!this.index.has(joinPath(module, segment))) {
        if (await this.mayHaveAnything(module)) return EXTERNAL;
        return this.missingChild(module, segment, specifier);
      }
      module = joinPath(module, segment);
    }
    const child = name === undefined || name === '*' ? module : joinPath(module, name);
    if (name && !this.index.has(child) && !(await this.mayDefine(module, name))) {
      return this.missingChild(module, name, pythonSubmodule(specifier, name));
    }
    return inFiles(...unique([module, child]).flatMap((found) => this.index.fileOf(found) ?? []));
  }

  private missingChild(parent: string, child: string, specifier: string): Missing {
    const wanted = [`${child}.py`, `${child}/__init__.py`].map((file) => joinPath(parent, file));
    const suggestion = respell(specifier, child, this.index.childrenOf(parent));
    // An extension module, such as _speedups, may be built from sources of any name.
    const unsure = child.startsWith('_') && !suggestion;
    return { ...noFile(wanted, suggestion), module: specifier, unsure };
  }

  /** Only a package's contents are judged here, and not if it makes up modules as it runs. */
  private async mayHaveAnything(module: string): Promise<boolean> {
    const file = this.index.fileOf(module);
    if (!file) return false;
    if (stemOf(file) !== '__init__' || !/\.pyi?$/.test(file)) return true;
    return REGISTERS_MODULES.test(await this.tree.text(file));
  }

  /** Whether a package's own code may supply a name that is not one of its files. */
  private async mayDefine(module: string, name: string): Promise<boolean> {
    const file = this.index.fileOf(module);
    if (!file) return false;
    if (DUNDER.test(name) || (await this.mayHaveAnything(module))) return true;
    const { exports, imports } = await this.tree.outline(file);
    if (exports.open || imports.some((found) => found.name === '*')) return true;
    return this.tree.mentions(file, name);
  }
}
