import schema from '../../generated/schemas/init.js';
import { checkSchema } from '../../loopfile/document/check-schema.js';
import { inOrder, refusalOf } from '../../loopfile/document/problem.js';
import { isRecord } from '../../loopfile/document/scalars.js';
import { cleanText } from '../../loopfile/document/text.js';
import { parseYaml } from '../../loopfile/document/yaml.js';

/** What the user has said already, in flags or a config. schema/init.schema.json describes it. */
export interface Answers {
  template?: string;
  fromSpec?: string;
  name?: string;
  goal?: string;
  test?: string;
  setup?: string;
  agent?: string;
  planner?: string;
  reviewer?: string;
  maxIterations?: number;
  maxCostUsd?: number;
  workflow?: boolean;
  /** A whole loopfile, to use in place of a template. */
  loopfile?: string;
}

/** Reads answers, or a whole loopfile, from JSON or YAML. */
export function parseAnswers(file: string, text: string): Answers {
  const { source, problems } = parseYaml(file, text);
  if (isRecord(source?.data) && 'graph' in source.data) return { loopfile: cleanText(text) };
  const flaws = source ? checkSchema(source, schema).flaws.map((flaw) => source.locate(flaw)) : [];
  if (!source || problems.length + flaws.length > 0) {
    throw refusalOf('invalid-config', file, inOrder([...problems, ...flaws]));
  }
  const camelCase = (key: string): string =>
    key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(
    Object.entries(source.data as object).map(([key, value]) => [camelCase(key), value]),
  );
}
