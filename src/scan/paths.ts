// Paths here are git's: relative to the root, which is '', and with forward slashes.
import { posix } from 'node:path';

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The name without any extension. */
export const stemOf = (path: string): string => nameOf(path).replace(/(?<=.)\..*/s, '');

export const joinPath = (...pieces: string[]): string =>
  posix.join(...pieces).replace(/^\.\/?$|\/$/, '');

/** The folders that hold `path`, from the nearest to the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder ? [folder, ...foldersAbove(folder)] : [''];
}

export const isTest = (path: string): boolean =>
  /(^|\/)(tests?|__tests__|__mocks__|specs?|e2e|fixtures|testdata)\/|[._](test|spec)\.\w+$|(^|\/)(test_[^/]*|conftest)\.py$|Tests?\.java$/.test(
    path,
  );

export const isDocument = (path: string): boolean =>
  /\.(mdx?|markdown|rst|adoc|txt)$|(^|\/)(README|CHANGELOG|LICENSE)$/i.test(path);

/** Source code, whether or not there is a grammar for it. */
export const isCode = (path: string): boolean =>
  /\.([cm]?[jt]sx?|pyi?|go|java|rs|rb|php|c|h|cc|[ch]pp|cs|fs|kts?|scala|groovy|swift|mm?|dart|exs?|erl|hs|ml|clj|lua|pl|r|jl|zig|nim|sh|bash|ps1|sql|vue|svelte|astro)$/i.test(
    path,
  );
