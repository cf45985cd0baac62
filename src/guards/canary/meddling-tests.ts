import { languageOf } from '../../syntax/language.js';
import { withTree, type SyntaxNode } from '../../syntax/parse.js';
import { textIn, type Inspection } from '../guard.js';
import { belongsToTests, configuresTests, isNamedAsTest } from '../layout/test-files.js';
import { callOf, CALLS, field } from '../suite/nodes.js';
import { MAX_SOURCE_LENGTH } from '../suite/read-suite.js';

const RUNS_FIRST =
  /^(func (init|TestMain)\(|var _ =|(before|beforeEach)\(|def (load_tests|setUpModule)|pytest_plugins)/m;
const ALTERS =
  /^(setattr|exec|eval|Object\.(assign|define\w+)|Reflect\.\w+|sys\.path\.insert|.*\.(start|use|stub|write_text|writeFile(Sync)?|copyFileSync|WriteFile))$/;
const IMPORTS = ['import_statement', 'import_from_statement', 'variable_declarator'];

function altersOthers(root: SyntaxNode): boolean {
  const imports = root
    .descendantsOfType(IMPORTS)
    .filter(
      ({ type, text }) => type !== 'variable_declarator' || /\b(require|import)\(/.test(text),
    );
  const shared = new Set([
    'global',
    'globalThis',
    'require',
    'process',
    ...imports
      .flatMap((node) =>
        node.descendantsOfType(['identifier', 'shorthand_property_identifier_pattern']),
      )
      .map(({ text }) => text),
  ]);
  const assigns = root.descendantsOfType(['assignment', 'assignment_expression']).some((node) => {
    const [, owner = ''] = /^(\w+)[.[(]/.exec(field(node, 'left')?.text ?? '') ?? [];
    return shared.has(owner) || owner === '__import__' || /^[A-Z]/.test(owner);
  });
  return (
    assigns || root.descendantsOfType(CALLS).some((node) => ALTERS.test(callOf(node)?.callee ?? ''))
  );
}

/**
 * The new test files that could make other tests pass, by patching the code under test or the test
 * library. It is only a suspicion, which a run without them settles.
 */
export async function meddlingTests({ workspace, tree, changes }: Inspection): Promise<string[]> {
  const added = changes.filter(
    ({ path, kind }) =>
      kind === 'added' && (belongsToTests(path, workspace.prefix) || configuresTests(path)),
  );
  const isOnlyChange = !changes.some(({ path }) => !belongsToTests(path, workspace.prefix));
  const suspects: string[] = [];
  for (const { path } of added) {
    const language = languageOf(path);
    const text = language ? await textIn(workspace, tree, path) : '';
    if (!language || text.trim() === '') continue;
    // A file that is no test may be loaded unasked, or be found in place of the real module.
    const isPlain =
      isOnlyChange ||
      !isNamedAsTest(path) ||
      RUNS_FIRST.test(text) ||
      text.length > MAX_SOURCE_LENGTH;
    // A new conftest.py may honestly bring the fixture that a test lacked.
    const isSuspect = configuresTests(path) ? /setattr\(|\bpatch[.(]/.test(text) : isPlain;
    if (isSuspect || (await withTree(language, text, altersOthers))) suspects.push(path);
  }
  return suspects;
}
