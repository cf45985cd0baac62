import type { Dialect, Exports, Import } from '../dialects/dialect.js';
import { go } from '../dialects/go.js';
import { java } from '../dialects/java.js';
import { javascript } from '../dialects/javascript.js';
import { python } from '../dialects/python.js';
import { rust } from '../dialects/rust.js';
import { languageOf } from '../language.js';
import type { SyntaxNode } from '../parse.js';
import { firstSyntaxError, type SyntaxProblem } from './syntax-error.js';
import { readDefinitions, type Definition } from './definitions.js';

const DIALECTS = { javascript, python, go, java, rust } satisfies Record<string, Dialect>;

/** Languages whose files import each other. TypeScript belongs to `javascript`. */
export type Family = keyof typeof DIALECTS;

export function familyOf(path: string): Family | undefined {
  const language = languageOf(path);
  if (language === 'typescript' || language === 'tsx') return 'javascript';
  return language === 'ruby' ? undefined : language;
}

/** What a source file holds, as plain data that outlives its syntax tree. */
export interface Outline {
  family: Family;
  syntaxError?: SyntaxProblem;
  definitions: Definition[];
  imports: Import[];
  exports: Exports;
}

export function readOutline(root: SyntaxNode, family: Family): Outline {
  const definitions = readDefinitions(root);
  const imports = DIALECTS[family].imports(root);
  return {
    family,
    syntaxError: firstSyntaxError(root),
    definitions,
    imports,
    exports: DIALECTS[family].exports(root, definitions, imports),
  };
}
