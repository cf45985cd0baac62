import { groupBy, lazy } from '../collections.js';
import { folderOf, stemOf } from '../paths.js';
import type { FileTree } from '../tree/file-tree.js';
import { EXTERNAL, files, noFile, respell, undeclared, type Resolver } from './resolution.js';

const STANDARD_LIBRARY = /^(java|javax|jdk|sun|com\.sun|org\.(w3c|xml|ietf)|android|androidx)\./;
const BUILD_FILE =
  /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?|[^/]+\.versions\.toml|BUILD(\.bazel)?|ivy\.xml)$/;
const GENERATES_CODE = /processor|kapt|ksp|generat|proto|android|antlr|avro|lombok/i;
/** Parts of a package's name that say nothing about whose it is. */
const COMMON_WORDS = ['com', 'org', 'net', 'io', 'dev', 'github', 'example', 'api', 'core', 'util'];

export function javaResolver(tree: FileTree): Resolver {
  const packages = lazy(() =>
    groupBy(
      tree.paths.filter((path) => /\.(java|kt|scala|groovy)$/.test(path)),
      folderOf,
    ),
  );
  const buildText = lazy(async () => {
    const texts = await Promise.all(
      tree.paths.filter((path) => BUILD_FILE.test(path)).map((path) => tree.text(path)),
    );
    return texts.join('\n').toLowerCase();
  });

  return async (_from, { specifier }) => {
    if (STANDARD_LIBRARY.test(specifier)) return EXTERNAL;
    const segments = specifier.split('.');
    const type = segments.find((segment) => /^[A-Z]/.test(segment));
    const names = segments.slice(0, type ? segments.indexOf(type) : undefined);
    const sources = [...packages()].flatMap(([folder, paths]) =>
      `/${folder}`.endsWith(`/${names.join('/')}`) ? paths : [],
    );
    const source = sources.find((path) => stemOf(path) === type);
    if (source) return files(source);
    if (sources.length > 0 && !type) return EXTERNAL;

    const build = await buildText();
    if (sources.length > 0 && type) {
      const unsure = GENERATES_CODE.test(build) || sources.some((path) => !path.endsWith('.java'));
      return { ...noFile([], respell(specifier, type, sources.map(stemOf))), unsure };
    }
    // An artifact's name need not match its packages, and what it depends on can be imported too.
    const words = build.split(/[^a-z0-9]+/);
    if (names.some((name) => !COMMON_WORDS.includes(name) && words.includes(name))) return EXTERNAL;
    return {
      ...undeclared(specifier, 'a build file', []),
      unsure: /dependenc|deps|<parent>/.test(build),
    };
  };
}
