import loopfileSchema from '../generated/schemas/loopfile.js';
import { buildLoop } from './build/loop.js';
import { checkSchema } from './document/check-schema.js';
import { inOrder, pathName, type Flaw, type Problem } from './document/problem.js';
import type { Loop } from './loop.js';
import { parseLoopfileText } from './markdown.js';
import { readNamedFiles, type ReadFile } from './named-files.js';
import { agentFlaws, missingAdapterFlaws } from './rules/agents.js';
import { designErrors, designWarnings } from './rules/design.js';
import { globFlaws } from './rules/globs.js';
import { idleKeys, ignoredNodes } from './rules/idle-keys.js';
import { inputFlaws, placeholderFlaws } from './rules/inputs.js';
import { nodeFlaws } from './rules/nodes.js';
import { settingFlaws } from './rules/settings.js';
import { namesOf, type WrittenLoop } from './written.js';

/** There is a `loop` exactly when there are no `problems`. Its inputs are not bound yet. */
export interface ParsedLoop {
  loop?: Loop;
  problems: Problem[];
  warnings: Problem[];
}

export interface ParseOptions {
  /** From the working directory. It labels problems, and its extension picks the grammar. */
  path?: string;
  /** Unset, no file that the loopfile names exists. */
  read?: ReadFile;
}

/** Turns a loopfile's text into a loop, or into every problem that it has. */
export async function parseLoop(text: string, options: ParseOptions = {}): Promise<ParsedLoop> {
  const { path = 'loopseal.yaml', read = () => Promise.resolve(undefined) } = options;
  const { source, problems: syntax, warnings } = parseLoopfileText(path, text);
  if (!source) return { problems: syntax, warnings };
  const locate = (flaws: Flaw[]): Problem[] => flaws.map((flaw) => source.locate(flaw));

  const adapters = new Map(missingAdapterFlaws(source.data).map((f) => [pathName(f.path), f]));
  const schema = checkSchema(source, loopfileSchema);
  const shape = schema.flaws.map((flaw) => adapters.get(pathName(flaw.path)) ?? flaw);
  const written = (source.data ??= {}) as WrittenLoop;
  const named = await readNamedFiles(path, source, read);
  const graphFlaws = nodeFlaws(written.graph ?? {}, namesOf(written.agents));
  const rules = [
    ...graphFlaws,
    ...agentFlaws(written.agents),
    ...globFlaws(written),
    ...(await settingFlaws(written)),
    ...(await inputFlaws(written)),
    ...placeholderFlaws(written, Object.keys(written.inputs ?? {}), named.files.rubrics),
  ].filter((flaw) => !schema.explains(flaw));
  const problems = [...syntax, ...locate([...shape, ...rules]), ...named.problems];

  // What a graph means can be judged only once it is whole.
  const broken =
    graphFlaws.length > 0 || shape.some(({ path: [key = 'graph'] }) => key === 'graph');
  if (broken || !written.graph) return { problems: inOrder(problems), warnings };
  const loop = buildLoop(written, named.files);
  const all = inOrder([...problems, ...locate(designErrors(loop))]);
  if (all.length > 0) return { problems: all, warnings };

  const advice = [...designWarnings(loop), ...idleKeys(written, loop)];
  return {
    loop,
    problems: [],
    warnings: inOrder([...warnings, ...locate([...advice, ...ignoredNodes(written, source)])]),
  };
}
