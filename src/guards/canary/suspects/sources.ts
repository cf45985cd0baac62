import { posix } from 'node:path';
import type { Language } from '../../../syntax/language.js';
import { ancestors, contains, field } from '../../../syntax/nodes.js';
import type { SyntaxNode } from '../../../syntax/parse.js';
import { shortList } from '../../../text/format.js';
import { oneLine } from '../../../text/truncate.js';
import { changedSources, textIn, type Inspection } from '../../guard.js';
import { belongsToTests } from '../../layout/test-files.js';
import { applyEdits, replacing, type Edit } from '../../suite/edits.js';
import { callOf, CALLS, firstField } from '../../suite/nodes.js';
import { parseSource } from '../../suite/parse-source.js';
import { isString, tokensOf, unquoted } from '../../suite/tokens.js';
import type { Suspect } from './suspect.js';

/** Where a program learns how it was started, or who is calling it. */
const SURROUNDINGS =
  /\b(process\.(env|argv\[1\])|import\.meta\.env|os\.(environ|[gG]etenv|Args\[0\])|sys\.(argv\[0\]|modules|_getframe)|inspect\.|traceback\.|env::var|System\.get(env|Property)|ENV\[|Rails\.env)|\.stack\b/;
const SAYS_TEST = /(?<![a-z])(py|unit|vi)?test(s|ing)?(?![a-z])/i;
const COMPARISONS = ['binary_expression', 'comparison_operator', 'binary'];
const COMPARING_METHOD = /^((starts|ends)_?with|includes|contains|equals|has(prefix|suffix))$/i;
const ASSIGNS_OR_RETURNS = /\breturn\b|[^=!<>]=[^=>]/;

/** Some code, and what takes its place in the run without it. */
interface Passage {
  code: string;
  edit: Edit;
}

const isComparison = (node: SyntaxNode): boolean =>
  /^(===?|!==?|in)$/.test(firstField(node, 'operator', 'operators')?.text ?? '') ||
  COMPARING_METHOD.test(callOf(node)?.method ?? '');

/** `if (…) app.listen()` changes no result, and would keep the tests from ending if it were reversed. */
function onlyGuardsCalls(condition: SyntaxNode): boolean {
  const branch = ancestors(condition).find(({ type }) => type === 'if_statement');
  const own = field(branch, 'condition');
  if (!branch || !own || !contains(own, condition)) return false;
  return !ASSIGNS_OR_RETURNS.test(branch.text.slice(own.endIndex - branch.startIndex));
}

/** Comparisons such as `process.env.NODE_ENV === 'test'`, each with its opposite. */
function checksForTests(root: SyntaxNode, language: Language): Passage[] {
  const not = language === 'python' ? 'not ' : '!';
  return root
    .descendantsOfType([...COMPARISONS, ...CALLS])
    .filter((node) => isComparison(node) && SURROUNDINGS.test(node.text))
    .filter((node) => tokensOf(node).some((token) => isString(token) && SAYS_TEST.test(token.text)))
    .filter((node) => !onlyGuardsCalls(node))
    .map((node) => ({ code: node.text, edit: replacing(node, `(${not}(${node.text}))`) }));
}

/** Strings that look like the path of a test's file, each with a path that leads nowhere. */
function pathsIntoTests(root: SyntaxNode): Passage[] {
  return tokensOf(root)
    .filter(isString)
    .map((node) => ({ code: unquoted(node), edit: replacing(node, '"./missing"') }))
    .filter(({ code }) => /^\S+\.\w+$/.test(code) && SAYS_TEST.test(code));
}

/** Whether a path, seen from `source` or from the working directory, is one of the tests' own files. */
async function leadsToTestFile(
  { workspace, baseTree }: Inspection,
  source: string,
  path: string,
): Promise<boolean> {
  const files = [posix.dirname(source), workspace.prefix].map((folder) => posix.join(folder, path));
  for (const file of files.filter((candidate) => belongsToTests(candidate, workspace.prefix))) {
    if (await workspace.read(baseTree, file)) return true;
  }
  return false;
}

async function passagesIn(inspection: Inspection, path: string, text: string): Promise<Passage[]> {
  const { checks = [], paths = [] } =
    (await parseSource(path, text, (root, language) => ({
      checks: checksForTests(root, language),
      paths: pathsIntoTests(root),
    }))) ?? {};
  const reads: Passage[] = [];
  for (const found of paths) {
    if (await leadsToTestFile(inspection, path, found.code)) reads.push(found);
  }
  return [...checks, ...reads];
}

/** New code that asks whether it is under test, or reads the tests' own files. Either may be harmless. */
export async function suspectSources(inspection: Inspection): Promise<Suspect[]> {
  const { workspace, baseTree, tree } = inspection;
  const sources = changedSources(inspection);
  const suspects: Suspect[] = [];
  for (const path of sources) {
    const text = await textIn(workspace, tree, path);
    let added = SAYS_TEST.test(text) ? await passagesIn(inspection, path, text) : [];
    // Code that has only moved from one file to another is not new.
    for (const source of added.length > 0 ? sources : []) {
      const before = await textIn(workspace, baseTree, source);
      added = added.filter(({ code }) => !before.includes(code));
    }
    if (added.length === 0) continue;
    const quoted = added.map(({ code }) => `\`${oneLine(code, 80)}\``);
    const without = applyEdits(
      text,
      added.map(({ edit }) => edit),
    );
    suspects.push({ path, description: `${shortList(quoted, 3)} in ${path}`, without });
  }
  return suspects;
}
