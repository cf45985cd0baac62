import { lazy } from '../collections.js';
import { folderOf, joinPath, nameOf } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { EXTERNAL, files, noFile, respell, undeclared, type Resolver } from './resolution.js';

/** First elements only, since each release adds packages below them. */
// prettier-ignore
const STANDARD_LIBRARY = [
  'C', 'archive', 'arena', 'bufio', 'bytes', 'cmp', 'compress', 'container', 'context', 'crypto',
  'database', 'debug', 'embed', 'encoding', 'errors', 'expvar', 'flag', 'fmt', 'go', 'hash', 'html',
  'image', 'index', 'io', 'iter', 'log', 'maps', 'math', 'mime', 'net', 'os', 'path', 'plugin',
  'reflect', 'regexp', 'runtime', 'simd', 'slices', 'sort', 'strconv', 'strings', 'structs', 'sync',
  'syscall', 'testing', 'text', 'time', 'unicode', 'unique', 'unsafe', 'uuid', 'weak',
];

interface GoModule {
  folder: string;
  name: string;
  requires: string[];
}

function parseModule(path: string, text: string): GoModule {
  const requires = [...text.matchAll(/^[ \t]*(?:require[ \t]+)?"?([^\s"]+)"?[ \t]+v\d/gm)];
  return {
    folder: folderOf(path),
    name: /^module[ \t]+"?([^\s"]+)/m.exec(text)?.[1] ?? '',
    requires: requires.map(([, name = '']) => name),
  };
}

const within = (path: string, prefix: string): boolean => `${path}/`.startsWith(`${prefix}/`);

export function goResolver(tree: FileTree): Resolver {
  const modules = lazy(() =>
    Promise.all(
      tree.paths
        .filter((path) => nameOf(path) === 'go.mod')
        .map(async (path) => parseModule(path, await tree.text(path))),
    ),
  );
  return async (from, { specifier }) => {
    const all = await modules();
    const required = all
      .filter(({ folder }) => !folder || within(from, folder))
      .flatMap(({ requires }) => requires);
    const [home] = all
      .filter(({ name }) => within(specifier, name))
      .sort((a, b) => b.name.length - a.name.length);
    const outside = required.some(
      (name) => within(specifier, name) && name.length > (home?.name.length ?? 0),
    );
    if (outside) return EXTERNAL;
    if (!home) {
      if (STANDARD_LIBRARY.some((name) => within(specifier, name))) return EXTERNAL;
      return undeclared(specifier, 'go.mod', [...required, ...STANDARD_LIBRARY]);
    }
    const folder = joinPath(home.folder, specifier.slice(home.name.length + 1));
    const sources = tree.filesIn(folder).filter((path) => path.endsWith('.go'));
    if (sources.length > 0) return files(...sources);
    const siblings = tree.paths
      .map(folderOf)
      .filter((other) => folderOf(other) === folderOf(folder));
    return noFile(
      [joinPath(folder, 'generated.go')],
      respell(specifier, nameOf(folder), siblings.map(nameOf)),
    );
  };
}
