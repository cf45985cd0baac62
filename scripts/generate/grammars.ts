import { copyFileSync } from 'node:fs';
import { LANGUAGES } from '../../src/syntax/language.js';

const copy = (from: string, name: string): void =>
  copyFileSync(`node_modules/${from}`, `src/generated/assets/${name}`);

copy('web-tree-sitter/web-tree-sitter.js', 'web-tree-sitter.mjs');
copy('web-tree-sitter/web-tree-sitter.wasm', 'web-tree-sitter.wasm');
copy('web-tree-sitter/LICENSE', 'web-tree-sitter.LICENSE');
copy('@vscode/tree-sitter-wasm/LICENSE', 'tree-sitter-grammars.LICENSE');
for (const name of LANGUAGES.map((language) => `tree-sitter-${language}.wasm`)) {
  copy(`@vscode/tree-sitter-wasm/wasm/${name}`, name);
}
