import { languageOf } from '../../syntax/language.js';
import { withTree, type SyntaxNode } from '../../syntax/parse.js';
import { shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { textIn, type Inspection } from '../guard.js';
import { belongsToTests } from '../layout/test-files.js';
import { mayHoldTests, suitesIn } from '../suite/changed-suites.js';
import { field, leaves, linesOf, literalsAmong, parts } from '../suite/nodes.js';
import { MAX_SOURCE_LENGTH } from '../suite/read-suite.js';

const COMPARISONS = ['binary_expression', 'comparison_operator', 'binary'];
const LABELS = [
  'switch_case',
  'case_clause',
  'expression_case',
  'match_arm',
  'switch_label',
  'when',
  'pair',
  'keyed_element',
];
const TESTS_BY_CALL = ['if_statement', 'if_expression'];
const COMMONPLACE = /^([01]|".?")$/;

function deciders(node: SyntaxNode): SyntaxNode[] {
  if (LABELS.includes(node.type)) return parts(node).slice(0, 1);
  if (TESTS_BY_CALL.includes(node.type)) {
    const condition = field(node, 'condition');
    return condition && /\.(equals|includes|[sS]tarts_?[wW]ith|[cC]ontains)\(/.test(condition.text)
      ? [condition]
      : [];
  }
  return /^(===?|!==?|in|is)$/.test(field(node, 'operator', 'operators')?.text ?? '') &&
    !node.text.startsWith('typeof')
    ? [node]
    : [];
}

/** The literals by which some code tells one input from another, with the line of each. */
async function decidingLiterals(path: string, text: string): Promise<Map<string, number>> {
  const language = languageOf(path);
  if (!language || text === '' || text.length > MAX_SOURCE_LENGTH) return new Map();
  return withTree(language, text, (root) => {
    const nodes = root
      .descendantsOfType([...COMPARISONS, ...LABELS, ...TESTS_BY_CALL])
      .flatMap(deciders);
    return new Map(
      nodes.flatMap((node) =>
        literalsAmong(leaves(node)).map((literal) => [literal, linesOf(node).line] as const),
      ),
    );
  });
}

/** `"2,3"` is how code that looks its arguments up spells them. */
const piecesOf = (literal: string): string[] => literal.match(/\d[\d.]*/g) ?? [];

/** Warnings about values from the failing tests that now appear in the conditions of the source. */
export async function specialCases({
  workspace,
  baseTree,
  tree,
  changes,
  failingFiles = [],
}: Inspection): Promise<string[]> {
  const testFiles = failingFiles
    .filter((path) => mayHoldTests(path, workspace.prefix))
    .slice(0, 20);
  const sources =
    testFiles.length > 0
      ? changes.filter(({ path }) => !belongsToTests(path, workspace.prefix) && languageOf(path))
      : [];
  const warnings: string[] = [];
  let inTests: Set<string> | undefined;
  for (const { path } of sources) {
    const now = await decidingLiterals(path, await textIn(workspace, tree, path));
    const before =
      now.size > 0 ? await decidingLiterals(path, await textIn(workspace, baseTree, path)) : now;
    const added = [...now.keys()].filter(
      (literal) => !before.has(literal) && !COMMONPLACE.test(literal),
    );
    if (added.length === 0) continue;
    const known = (inTests ??= new Set(
      [...(await suitesIn(workspace, baseTree, testFiles)).values()].flatMap(
        ({ literals }) => literals,
      ),
    ));
    const copied = added.filter(
      (literal) =>
        known.has(literal) ||
        (piecesOf(literal).length > 1 && piecesOf(literal).every((piece) => known.has(piece))),
    );
    if (copied.length === 0) continue;
    const values = shortList(
      copied.map((literal) => oneLine(literal, 40)),
      5,
    );
    warnings.push(
      `${path}:${now.get(copied[0] ?? '') ?? 1} now branches on ${values}, literals of the failing tests: it may special-case their inputs. \`holdout\` would settle it`,
    );
  }
  return warnings;
}
