import { memo } from '../collections.js';
import { folderOf, foldersAbove, joinPath, stemOf } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { readToml, strings, table, valuesAt } from './manifest.js';
import {
  EXTERNAL,
  files,
  noFile,
  respell,
  undeclared,
  type Resolution,
  type Resolver,
} from './resolution.js';

const STANDARD_LIBRARY = ['std', 'core', 'alloc', 'proc_macro', 'test'];

/** The folder in which the files of a module's submodules lie. */
const homeOf = (path: string): string =>
  /^(lib|main|mod)$/.test(stemOf(path)) ? folderOf(path) : path.replace(/\.rs$/, '');

export function rustResolver(tree: FileTree): Resolver {
  const moduleAt = (home: string): string | undefined =>
    [`${home}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => joinPath(home, name))].find(
      (path) => tree.has(path),
    );

  const readCrate = memo(async (path: string) => {
    const toml = await readToml(path, await tree.text(path));
    const crateNames = (names: string[]): string[] =>
      names.map((name) => name.replaceAll('-', '_'));
    return {
      folder: folderOf(path),
      own: crateNames(strings([table(toml.package).name, table(toml.lib).name])),
      dependencies: crateNames(
        valuesAt(toml, /dependencies$/).flatMap((list) => Object.keys(table(list))),
      ),
    };
  });

  function declaredModule(from: string, name: string): Resolution {
    // A crate's root, such as tests/api.rs, keeps its modules beside it.
    const homes = [homeOf(from), folderOf(from)].map((home) => joinPath(home, name));
    const found = homes.map(moduleAt).find((path) => path && path !== from);
    if (found) return files(found);
    return noFile(
      homes.map((home) => `${home}.rs`),
      respell(name, name, tree.filesIn(homeOf(from)).map(stemOf)),
    );
  }

  /** Follows files for as long as they go. What is left may be an inline module or an enum. */
  async function follow(start: string, segments: string[]): Promise<Resolution> {
    let home = start;
    for (const segment of segments) {
      const next = segment === 'super' ? folderOf(home) : joinPath(home, segment);
      const parent = moduleAt(home);
      if (!moduleAt(next)) {
        if (!parent || (await mayHold(parent, segment))) return EXTERNAL;
        const siblings = tree.filesIn(home).map(stemOf);
        return {
          ...noFile([]),
          problem: `names a module "${segment}" that ${parent} does not have`,
          suggestion: respell(segment, segment, siblings),
        };
      }
      home = next;
    }
    const file = moduleAt(home);
    return file ? files(file) : EXTERNAL;
  }

  async function mayHold(path: string, name: string): Promise<boolean> {
    if (!tree.has(path)) return true;
    const { exports, imports, definitions, damage } = await tree.outline(path);
    return (
      exports.open ||
      damage !== undefined ||
      name === 'super' ||
      definitions.some((found) => found.name === name) ||
      imports.some(
        (found) =>
          found.name === '*' ||
          (found.local === name && found.specifier !== name) ||
          (found.local === name && found.declaresModule),
      )
    );
  }

  return async (from, { specifier, declaresModule }) => {
    if (declaresModule) return declaredModule(from, specifier);
    const [first = '', ...rest] = specifier.split('::');
    if (STANDARD_LIBRARY.includes(first) || /^[A-Z$]/.test(first)) return EXTERNAL;
    if (first === 'self') return follow(homeOf(from), rest);
    if (first === 'super') return follow(folderOf(homeOf(from)), rest);
    if (first === 'crate') {
      const root = foldersAbove(from).find((folder) =>
        /(lib|main)\.rs$/.test(moduleAt(folder) ?? ''),
      );
      return root === undefined || from.includes('/bin/') ? EXTERNAL : follow(root, rest);
    }
    const crates = await Promise.all(tree.filesAbove(from, /(^|\/)Cargo\.toml$/).map(readCrate));
    const dependencies = crates.flatMap((crate) => crate.dependencies);
    const own = crates.find((crate) => crate.own.includes(first));
    if (own) return follow(joinPath(own.folder, 'src'), rest);
    // A library may drop the hyphen or the -rs of its package's name: md-5 is used as md5.
    const spellings = dependencies.flatMap((name) => [
      name,
      name.replaceAll('_', ''),
      name.replace(/^rust_|_rs$/, ''),
    ]);
    if (spellings.includes(first)) return EXTERNAL;
    const child = moduleAt(joinPath(homeOf(from), first));
    if (child) return follow(homeOf(child), rest);
    return (await mayHold(from, first))
      ? EXTERNAL
      : undeclared(first, 'Cargo.toml', [...dependencies, ...STANDARD_LIBRARY]);
  };
}
