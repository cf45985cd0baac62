import {
  Composer,
  Lexer,
  Parser,
  type CST,
  type Document,
  type LineCounter,
  type YAMLError,
} from 'yaml';
import { oneLine } from '../../text/truncate.js';
import { MAX_NESTING, TOO_DEEP, type TextFlaw } from './limits.js';

const OPTIONS = {
  merge: true,
  // Checked later, once split prose is rejoined and its words no longer count as keys.
  uniqueKeys: false,
  resolveKnownTags: false,
  logLevel: 'error',
} as const;

const QUOTE_IT = 'Check the indentation, and put text that holds ": ", " #" or brackets in quotes.';

const SYNTAX: Record<string, { message?: string; fix: string } | undefined> = {
  TAB_AS_INDENT: { message: 'This line is indented with a tab.', fix: 'Indent with spaces.' },
  BAD_DQ_ESCAPE: { fix: 'Use single quotes, in which a backslash is only a backslash.' },
  MISSING_CHAR: { fix: 'Check the quotes, brackets, commas and colons here and just above.' },
  TAG_RESOLVE_FAILED: {
    message: 'YAML reads a value that starts with ! as a tag.',
    fix: 'Put it in quotes.',
  },
};

/** Drives the parser a token at a time, to stop at deep nesting before it has cost any memory. */
export function compose(text: string, lines: LineCounter): Document | TextFlaw[] {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > MAX_NESTING + 2) return [{ offset: parser.offset, ...TOO_DEEP }];
  }
  const [document, ...others] = new Composer(OPTIONS).compose([...tokens, ...parser.end()], true);
  if (!document) throw new Error('The composer gave no document');

  const tags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  // A tab throws the parser off for the lines below it, which are not at fault.
  const tabs = document.errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  const flaws = [...(tabs.length > 0 ? tabs : document.errors), ...tags].map(syntaxFlaw);
  const second = others.find(({ contents }) => contents?.range[0] !== contents?.range[1]);
  if (second) {
    const message = 'A second YAML document starts here.';
    flaws.push({ offset: second.range[0], message, fix: 'Remove the --- line.' });
  }
  return flaws.length > 0 ? flaws : document;
}

function syntaxFlaw({ code, message, pos }: YAMLError): TextFlaw {
  const known = SYNTAX[code];
  return {
    offset: pos[0],
    message: known?.message ?? `This is not valid YAML: ${oneLine(message)}.`,
    fix: known?.fix ?? QUOTE_IT,
  };
}
