import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type * as TreeSitter from 'web-tree-sitter';
import { assetPath } from '../generated/package.js';
import { lazy, memo } from '../values/memo.js';
import type { Language } from './language.js';

export type SyntaxNode = TreeSitter.Node;

const loadRuntime = lazy(async (): Promise<typeof TreeSitter> => {
  // Loaded as a file of its own, since ncc builds it into a bundle that crashes.
  const url = pathToFileURL(assetPath('web-tree-sitter.mjs')).href;
  const runtime = (await import(/* webpackIgnore: true */ url)) as typeof TreeSitter;
  await runtime.Parser.init({ wasmBinary: await readFile(assetPath('web-tree-sitter.wasm')) });
  return runtime;
});

const parserFor = memo(async (language: Language): Promise<TreeSitter.Parser> => {
  const runtime = await loadRuntime();
  const grammar = gunzipSync(await readFile(assetPath(`tree-sitter-${language}.wasm.gz`)));
  return new runtime.Parser().setLanguage(await runtime.Language.load(grammar));
});

/**
 * Parses `text` and returns what `read` makes of it. The tree lives in WebAssembly memory and is
 * freed when `read` returns, so `read` must be synchronous and return plain data, never a node.
 */
export async function withTree<T>(
  language: Language,
  text: string,
  read: (root: SyntaxNode) => T,
): Promise<T> {
  const tree = (await parserFor(language)).parse(text);
  if (!tree) throw new Error(`The ${language} parser returned no tree`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
