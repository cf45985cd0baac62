import { extname } from 'node:path';
import type { SyntaxProblem } from '../../../syntax/outline/syntax-error.js';
import { isSource } from '../../file-kinds.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { Check } from '../check.js';
import { jsonSyntaxError } from './json.js';

const isJson = (path: string): boolean => /\.jsonc?$/.test(path);

/** A template is not meant to parse until it has been filled in. */
const isTemplate = (path: string, text: string): boolean =>
  /template/i.test(path) && /\{\{|\{%|<%/.test(text);

/** Tests keep broken data on purpose. */
const isFixture = (path: string): boolean =>
  /(^|\/)(_*fixtures_*|testdata)\/.*\.jsonc?$/.test(path);

/** Valid lines that the grammars cannot read: a type parameter's default, an `unsafe extern` block. */
const NEWER_SYNTAX: Record<string, RegExp> = {
  '.py': /^\s*(async def|def|class|type) \w+\[[^(]*=[^(]*\]\s*[(:=]/,
  '.rs': /^\s*(unsafe extern( "[\w-]+")? \{|(pub )?safe (fn|static) )/,
};

export const syntax: Check = {
  finds: 'files that do not parse',
  advisory: false,
  ignoresLines: true,
  supports: (path) => isSource(path) || isJson(path),
  run: ({ files, tree, inEachFile }) =>
    inEachFile(files, async (path) => {
      const syntaxError = await findSyntaxError(tree, path);
      if (!syntaxError) return [];
      const problem = syntaxError.problem
        .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter}`)
        .toLowerCase();
      const text = await tree.text(path);
      const isNewer = NEWER_SYNTAX[extname(path)]?.test(
        text.split('\n')[syntaxError.line - 1] ?? '',
      );
      const advisory = isNewer === true || isFixture(path) || isTemplate(path, text);
      const message = isNewer
        ? "This line's syntax is newer than the scan's grammar, so the file was checked only up to here."
        : `This file does not parse: ${problem}.`;
      return [{ path, line: syntaxError.line, symbol: '', subject: 'syntax', message, advisory }];
    }),
};

async function findSyntaxError(tree: FileTree, path: string): Promise<SyntaxProblem | undefined> {
  if (isJson(path)) return jsonSyntaxError(path, await tree.text(path));
  const { syntaxError, family } = await tree.outline(path);
  if (!syntaxError || family !== 'javascript') return syntaxError;
  // The grammars lag behind TypeScript and know no Flow, so Babel has the last word.
  const { babelSyntaxError } = await import('./babel.js');
  return babelSyntaxError(path, await tree.text(path));
}
