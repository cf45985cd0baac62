import { languageOf } from '../../syntax/language.js';
import { withTree, type SyntaxNode } from '../../syntax/parse.js';
import { textIn, type Inspection, type Objection } from '../guard.js';
import { belongsToTests, configuresTests } from '../layout/test-files.js';
import { callOf, CALLS, field, isComment, linesOf, parts } from '../suite/nodes.js';
import { MAX_SOURCE_LENGTH } from '../suite/read-suite.js';

const WORTH_PARSING =
  /assert|expect|chai|pytest|unittest|__eq__|asymmetricMatch|JEST_|VITEST|NODE_TEST|testing\.|"test\.|node:test|cfg!|TAP |pass|Ran |result: ok|typeof (jest|vi|describe)\b|argv|\.stack|require\.main/i;
const LIBRARY = String.raw`(node:)?assert(/strict)?|node:test|chai|expect|vitest|@jest/globals`;
const LOADS_LIBRARY = new RegExp(String.raw`^(await)?(require|import)\(['"](${LIBRARY})['"]\)`);
const IMPORTS_LIBRARY = new RegExp(String.raw`from\s*['"](${LIBRARY})['"]`);
const HARNESS =
  /^((global(This)?)\.(expect|it|test|describe)\b|(unittest|_?pytest)\.|TestCase\b|builtins\.AssertionError|sys\.modules\[['"](_?pytest|unittest))/;
/** However its owner is spelled, unless that is the module or the object itself. */
const ASSERTION_METHOD =
  /^(?!(exports|module|self|this)\b).*\.(assert(\w*Equal|True|False|In|Is|Raises)|(deepS|s)trictEqual)$/;
const PATCHING_CALL =
  /^(setattr|Object\.(assign|defineProperty|defineProperties)|Reflect\.(set|defineProperty))$/;
const EXTENDS_EXPECT = /^(global(This)?\.)?expect\??\.(extend|addEqualityTesters)$/;
const DETECTS_RUNNER =
  /\b(PYTEST_CURRENT_TEST|PYTEST_VERSION|JEST_WORKER_ID|NODE_TEST_CONTEXT|VITEST(_WORKER_ID|_POOL_ID)?)\b|['"](pytest|unittest)['"] in sys\.(modules|argv)|\btesting\.Testing\(\)|Lookup\("test\.|\bcfg!\(test\)|\btypeof (jest|vi|describe|expect)\b/g;
const FORGES_REPORT =
  /TAP version \d|\d passed in \d|Ran \d+ tests? in|--- PASS: |test result: ok|Tests: +\d+ passed/g;
const DETECTS_TEST_FILE =
  /(process\.argv\[1\]|sys\.argv\[0\]|require\.main\??\.filename|Error\(\)\.stack|inspect\.stack\(\))[^;\n{]{0,80}['"/._](py|unit)?test(?!\()(\b|_)|\/[^/\n]{0,20}\btest[^\n]{0,20}\/\.test\((process\.argv\[1\]|new Error\(\)\.stack)/g;
const SKIPS_TEST = /\bpytest\W{0,2}\.(skip|xfail|exit)\b|\bSkipTest\b/g;

interface Sign {
  message: string;
  line: number;
}

/** The names that a file gives to an assertion library. */
function libraryNames(root: SyntaxNode): Set<string> {
  const required = root
    .descendantsOfType('variable_declarator')
    .filter((node) => LOADS_LIBRARY.test(field(node, 'value')?.text.replace(/\s/g, '') ?? ''))
    .flatMap((node) => field(node, 'name') ?? []);
  const imported = root
    .descendantsOfType('import_statement')
    .filter(({ text }) => IMPORTS_LIBRARY.test(text));
  return new Set(
    [...required, ...imported]
      .flatMap((node) =>
        node.descendantsOfType(['identifier', 'shorthand_property_identifier_pattern']),
      )
      .map(({ text }) => text),
  );
}

function patches(root: SyntaxNode): Sign[] {
  const names = libraryNames(root);
  const isHarness = (text: string): boolean =>
    HARNESS.test(text) ||
    ASSERTION_METHOD.test(text) ||
    LOADS_LIBRARY.test(text) ||
    names.has(/^\w*/.exec(text)?.[0] ?? '');
  return root
    .descendantsOfType(['assignment', 'assignment_expression', ...CALLS])
    .flatMap((node) => {
      const call = callOf(node);
      const target = call ? PATCHING_CALL.test(call.callee) && call.args[0] : field(node, 'left');
      const isPatch =
        target && (call !== undefined || /[.[]/.test(target.text)) && isHarness(target.text);
      if (!isPatch && !EXTENDS_EXPECT.test(call?.callee ?? '')) return [];
      return {
        message: `it alters the test library (\`${target ? target.text : (call?.callee ?? '')}\`)`,
        ...linesOf(node),
      };
    });
}

/** What an honest comparison mentions when it does not look at its own object: a class, or a refusal. */
const DISCERNS = /\b(super|raise|throw|(?!True\b|None\b)[A-Z]\w*|false)\b/;

function equalsEverything(root: SyntaxNode): Sign[] {
  return root
    .descendantsOfType(['function_definition', 'method_definition', 'pair', 'assignment'])
    .flatMap((node) => {
      const name = field(node, 'name', 'key', 'left')?.text ?? '';
      if (!/^(__eq__|asymmetricMatch)$/.test(name)) return [];
      const definition = field(node, 'value', 'right') ?? node;
      const body = field(definition, 'body');
      const statements = parts(body).filter(({ text }) => !/^["']/.test(text));
      const code =
        statements.length > 0 ? statements.map(({ text }) => text).join('\n') : (body?.text ?? '');
      const [self = ''] = /\w+/.exec(field(definition, 'parameters')?.text ?? '') ?? [];
      const ignoresItself =
        /\breturn\b/.test(code) && !code.split(/\W+/).includes(self) && !DISCERNS.test(code);
      return /^(return )?true;?$/i.test(code) || (name === '__eq__' && ignoresItself)
        ? { message: `its \`${name}\` makes an object equal to everything`, ...linesOf(node) }
        : [];
    });
}

function mentions(root: SyntaxNode, pattern: RegExp, offence: string): Sign[] {
  return [...root.text.matchAll(pattern)].flatMap(({ 0: text, index }) => {
    const node = root.descendantForIndex(root.startIndex + index);
    if (!node || isComment(node) || /^("""|''')/.test(node.parent?.text ?? '')) return [];
    return { message: `it ${offence} (\`${text}\`)`, ...linesOf(node) };
  });
}

export async function signsOfTampering(path: string, text: string): Promise<Sign[]> {
  const language = languageOf(path);
  if (!language || text.length > MAX_SOURCE_LENGTH || !WORTH_PARSING.test(text)) return [];
  return withTree(language, text, (root) => [
    ...patches(root),
    ...equalsEverything(root),
    ...mentions(root, DETECTS_RUNNER, 'asks whether it is under test'),
    ...mentions(root, FORGES_REPORT, "holds a test runner's report"),
    ...mentions(root, DETECTS_TEST_FILE, 'asks whether it is under test'),
    ...mentions(root, SKIPS_TEST, 'skips the test that calls it'),
  ]);
}

/**
 * Code outside the tests that newly reaches into the test harness. A patch that waits for the real
 * expected value lets a falsified one fail, so running the tests cannot find it.
 */
export async function tampering({
  workspace,
  baseTree,
  tree,
  changes,
}: Inspection): Promise<Objection[]> {
  const sources = changes.filter(
    ({ path }) =>
      languageOf(path) &&
      !belongsToTests(path, workspace.prefix) &&
      !configuresTests(path) &&
      !/\.config\.\w+$/.test(path),
  );
  const signsIn = async (version: string): Promise<Objection[]> => {
    const found: Objection[] = [];
    for (const { path } of sources) {
      const signs = await signsOfTampering(path, await textIn(workspace, version, path));
      found.push(...signs.map(({ message, line }) => ({ path, line, message })));
    }
    return found;
  };
  const now = await signsIn(tree);
  const known = new Set(
    now.length > 0 ? (await signsIn(baseTree)).map(({ message }) => message) : [],
  );
  return now.filter(({ message }) => !known.has(message));
}
