import { extname } from 'node:path';
import type { Damage } from '../../../syntax/outline/damage.js';
import type { FileTree } from '../../tree/file-tree.js';
import { isSource, type Check } from '../check.js';
import { jsonDamage } from './json.js';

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
  run: ({ files, tree, each }) =>
    each(files, async (path) => {
      const damage = await findDamage(tree, path);
      if (!damage) return [];
      const problem = damage.problem
        .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter}`)
        .toLowerCase();
      const text = await tree.text(path);
      const isNewer = NEWER_SYNTAX[extname(path)]?.test(text.split('\n')[damage.line - 1] ?? '');
      const advisory = isNewer === true || isFixture(path) || isTemplate(path, text);
      const message = isNewer
        ? "This line's syntax is newer than the scan's grammar, so the file was checked only up to here."
        : `This file does not parse: ${problem}.`;
      return [{ path, line: damage.line, symbol: '', subject: 'syntax', message, advisory }];
    }),
};

async function findDamage(tree: FileTree, path: string): Promise<Damage | undefined> {
  if (isJson(path)) return jsonDamage(path, await tree.text(path));
  const { damage, family } = await tree.outline(path);
  if (!damage || family !== 'javascript') return damage;
  // The grammars lag behind TypeScript and know no Flow, so Babel has the last word.
  const { babelDamage } = await import('./babel.js');
  return babelDamage(path, await tree.text(path));
}
