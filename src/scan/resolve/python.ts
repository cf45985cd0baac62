import { lazy } from '../collections.js';
import { folderOf, foldersAbove, isTest, joinPath, nameOf, stemOf } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { pythonRequirements } from './python-manifests.js';
import { ALWAYS_INSTALLED, installs, STANDARD_LIBRARY } from './python-names.js';
import {
  EXTERNAL,
  files,
  noFile,
  respell,
  undeclared,
  type Resolution,
  type Resolver,
} from './resolution.js';

/** Sources, stubs, and what extension modules are built from. */
const MODULE_FILE = /\.(pyi?|pyx|so|pyd|c|cpp)$/;

const REGISTERS_MODULES = /sys\.modules(\[.*\] *=|\.setdefault|\.update)|^ *__path__\b/m;

/** Every module and package by its path without extension. A package with no `__init__` has no file. */
function indexModules(tree: FileTree): Map<string, string | undefined> {
  const modules = new Map<string, string | undefined>();
  for (const path of tree.paths.filter((file) => MODULE_FILE.test(file))) {
    const [folder, stem] = [folderOf(path), stemOf(path)];
    const module = stem === '__init__' ? folder : folder ? `${folder}/${stem}` : stem;
    if (!modules.get(module)?.endsWith('.py')) modules.set(module, path);
    if (modules.has(folderOf(folder)) && modules.has(folder)) continue;
    for (const above of foldersAbove(path)) if (!modules.has(above)) modules.set(above, undefined);
  }
  return modules;
}

export function pythonResolver(tree: FileTree): Resolver {
  const modules = lazy(() => indexModules(tree));
  const requirements = pythonRequirements(tree);
  const childrenOf = (folder: string): string[] =>
    [...modules().keys()].filter((module) => module && folderOf(module) === folder).map(nameOf);

  /** The folders that may be on `sys.path` and hold `top`: those above the file, then any other. */
  function rootsOf(top: string, from: string): string[] {
    const above = foldersAbove(from).filter((folder) => modules().has(joinPath(folder, top)));
    const others = [...modules().keys()]
      .filter((module) => module.endsWith(`/${top}`))
      .map(folderOf);
    return [...above, ...others.filter((folder) => !modules().get(folder))];
  }

  /** Whether a package's own code may supply a name that is not one of its files. */
  async function supplies(module: string, name: string, asModule: boolean): Promise<boolean> {
    const file = modules().get(module);
    if (!file) return false;
    if (stemOf(file) !== '__init__' || !/\.pyi?$/.test(file)) return true;
    const text = await tree.text(file);
    if (REGISTERS_MODULES.test(text)) return true;
    if (asModule) return false;
    const { exports, imports } = await tree.outline(file);
    const mentioned = (await tree.mentions(file, name)) || /^__\w+__$/.test(name);
    return mentioned || exports.open || imports.some((found) => found.name === '*');
  }

  async function descend(root: string, specifier: string, name?: string): Promise<Resolution> {
    const missing = (parent: string, child: string, module: string): Resolution => {
      const wanted = [`${child}.py`, `${child}/__init__.py`].map((file) => joinPath(parent, file));
      const suggestion = respell(module, child, childrenOf(parent));
      // An extension module, such as _speedups, may be built from sources of any name.
      return {
        ...noFile(wanted, suggestion),
        module,
        unsure: child.startsWith('_') && !suggestion,
      };
    };
    let module = root;
    for (const segment of specifier.split('.').filter(Boolean)) {
      if (!modules().has(joinPath(module, segment))) {
        return (await supplies(module, segment, true))
          ? EXTERNAL
          : missing(module, segment, specifier);
      }
      module = joinPath(module, segment);
    }
    const child = name === undefined || name === '*' ? module : joinPath(module, name);
    if (name && !modules().has(child) && !(await supplies(module, name, false))) {
      return missing(module, name, specifier.replace(/\.?$/, `.${name}`));
    }
    return files(...[...new Set([module, child])].flatMap((found) => modules().get(found) ?? []));
  }

  return async (from, { specifier, name }) => {
    const dots = specifier.search(/[^.]|$/);
    if (dots > 0) return descend(foldersAbove(from)[dots - 1] ?? '', specifier, name);
    const [top = ''] = specifier.split('.');
    if (STANDARD_LIBRARY.includes(top) || ALWAYS_INSTALLED.includes(top)) return EXTERNAL;

    const roots = rootsOf(top, from);
    const local = await Promise.all(roots.map((root) => descend(root, specifier, name)));
    const found = local.find(({ kind }) => kind !== 'missing');
    if (found) return found;
    // A project names itself in its own manifest, which does not excuse a missing submodule.
    const own =
      local[roots.findIndex((root) => !modules().get(root) && modules().get(joinPath(root, top)))];
    if (own) return own;
    const declared = await requirements(from);
    if (top.startsWith('_') || declared.some((one) => installs(one, top))) return EXTERNAL;
    const inNamespace = local[roots.findIndex((root) => !modules().get(root))];
    if (inNamespace) return inNamespace;
    const known = [...declared, ...STANDARD_LIBRARY, ...foldersAbove(from).flatMap(childrenOf)];
    const wanted = foldersAbove(from).map((folder) => joinPath(folder, `${top}.py`));
    // The test runner is often installed beside a project, and not by it.
    const unsure = top === 'pytest' && isTest(from);
    return { ...undeclared(top, 'pyproject.toml or a requirements file', known), wanted, unsure };
  };
}
