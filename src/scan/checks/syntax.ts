import type { ParserPlugin } from '@babel/parser';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { languageOf } from '../../syntax/language.js';
import type { Damage } from '../../syntax/outline/damage.js';
import type { FileTree } from '../tree/file-tree.js';
import { isSource, type Check } from './check.js';

const isJson = (path: string): boolean => /\.jsonc?$/.test(path);

export const syntax: Check = {
  finds: 'files that do not parse',
  advisory: false,
  ignoresLines: true,
  supports: (path) => isSource(path) || isJson(path),
  run: ({ files, tree, each }) =>
    each(files, async (path) => {
      const damage = await findDamage(tree, path);
      if (!damage) return [];
      const message = `Syntax error: ${damage.problem}.`;
      return [{ path, line: damage.line, symbol: '', subject: 'syntax', message }];
    }),
};

async function findDamage(tree: FileTree, path: string): Promise<Damage | undefined> {
  if (isJson(path)) return jsonDamage(await tree.text(path), path.endsWith('package.json'));
  const { damage, family } = await tree.outline(path);
  return damage && family === 'javascript' ? askBabel(path, await tree.text(path)) : damage;
}

/** Many tools allow comments and trailing commas in their JSON. npm does not. */
function jsonDamage(text: string, strict: boolean): Damage | undefined {
  let damage: Damage | undefined;
  visit(
    text,
    {
      onError(code, _offset, _length, row) {
        damage ??= { line: row + 1, problem: asWords(printParseErrorCode(code)) };
      },
    },
    { allowTrailingComma: !strict, disallowComments: strict, allowEmptyContent: !strict },
  );
  return damage;
}

/** The grammars lag behind TypeScript and know no Flow, so Babel has the last word on what they reject. */
async function askBabel(path: string, text: string): Promise<Damage | undefined> {
  const { parse } = await import('@babel/parser');
  const typescript: ParserPlugin = ['typescript', { dts: /\.d\.([\w]+\.)?[cm]?ts$/.test(path) }];
  const dialect = { typescript: [typescript], tsx: [typescript, 'jsx'] }[
    languageOf(path) as string
  ];
  let damage: Damage | undefined;
  for (const decorators of ['decorators', 'decorators-legacy'] as const) {
    const plugins = [...(dialect ?? ['flow', 'jsx']), decorators, ...PROPOSALS] as ParserPlugin[];
    try {
      parse(text, { sourceType: 'unambiguous', plugins, ...LENIENT });
      return undefined;
    } catch (error) {
      const { loc, reasonCode } = error as { loc?: { line: number }; reasonCode?: string };
      damage ??= { line: loc?.line ?? 1, problem: asWords(reasonCode ?? 'UnexpectedCode') };
    }
  }
  return damage;
}

const PROPOSALS = [
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'deprecatedImportAssert',
  'exportDefaultFrom',
  'sourcePhaseImports',
];
const LENIENT = {
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowUndeclaredExports: true,
};

/** `MissingSemicolon` as `Missing semicolon`. */
const asWords = (code: string): string =>
  code.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
