import { languageOf } from '../../../syntax/language.js';
import { familyOf } from '../../../syntax/outline/outline.js';
import { firstSyntaxError, type SyntaxProblem } from '../../../syntax/outline/syntax-error.js';
import { withTree } from '../../../syntax/parse.js';
import { isFixture, isSource } from '../../file-kinds.js';
import type { FileTree } from '../../tree/file-tree.js';
import { ifReadable } from '../../tree/unreadable.js';
import type { Check, CheckInput, Problem } from '../check.js';
import { bridgeGrammarGaps } from './grammar-gaps.js';
import { jsonSyntaxError } from './json.js';

const isJson = (path: string): boolean => /\.jsonc?$/.test(path);

/** A template is not meant to parse until it has been filled in. */
const isTemplate = (path: string, text: string): boolean =>
  /template/i.test(path) && /\{\{|\{%|<%/.test(text);

export const syntax: Check = {
  finds: 'files that do not parse',
  advisory: false,
  ignoresLines: true,
  supports: (path) => isSource(path) || isJson(path),
  run: (input) => input.inEachFile(input.files, (path) => inspect(input, path)),
};

async function inspect(input: CheckInput, path: string): Promise<Problem[]> {
  const error = await findSyntaxError(input.tree, path);
  if (!error) return [];
  const isOld = await mayBeGrammarGap(input, path);
  const doubt = isOld ? ' Nor did it before this change, so the scan may lack its syntax.' : '';
  const message = `This file does not parse: ${asWords(error.problem)}.${doubt}`;
  const advisory = isOld || isFixture(path) || isTemplate(path, await input.tree.text(path));
  return [{ path, line: error.line, symbol: '', subject: 'syntax', message, advisory }];
}

/** `UnexpectedToken` as `unexpected token`. */
const asWords = (code: string): string => code.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();

/** The grammars lag behind their languages, so what one rejects gets a second opinion. */
async function findSyntaxError(tree: FileTree, path: string): Promise<SyntaxProblem | undefined> {
  const [language, text] = [languageOf(path), await tree.text(path)];
  if (!language) return jsonSyntaxError(path, text);
  const { syntaxError: first, family } = await tree.outline(path);
  if (!first) return undefined;
  if (family === 'javascript') {
    const { babelSyntaxError } = await import('./babel.js');
    return babelSyntaxError(path, text);
  }
  const second = await withTree(language, bridgeGrammarGaps(family, text), firstSyntaxError);
  // Within a statement whose lines were joined, the first has the more exact line.
  return second && second.line <= first.line ? first : second;
}

/** Committed code nearly always compiles. Where the grammar rejected it, the grammar is suspect. */
async function mayBeGrammarGap(input: CheckInput, path: string): Promise<boolean> {
  if (!input.excusesOldFaults || isJson(path) || familyOf(path) === 'javascript') return false;
  if (!input.changes.some((change) => change.path === path && change.kind === 'modified')) {
    return false;
  }
  return (await ifReadable(findSyntaxError(input.before().tree, path))) !== undefined;
}
