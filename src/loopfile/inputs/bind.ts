import { Refusal } from '../../errors/refusal.js';
import { quoted, suggestion } from '../document/problem.js';
import { booleanIn, numberIn } from '../document/scalars.js';
import type { Loop } from '../loop.js';
import { fill, fillNode, inputText } from './placeholders.js';
import type { InputCheck } from './validator.js';

/**
 * Validates the given values, adds the defaults, and puts them into the goal, prompts and rubrics.
 * With `allowMissing`, a required input that has no value keeps its placeholders.
 */
export async function bindInputs(
  loop: Loop,
  given: Record<string, unknown>,
  allowMissing = false,
): Promise<Loop> {
  const declared = Object.keys(loop.inputs);
  const problems = Object.keys(given)
    .filter((name) => !declared.includes(name))
    .map((name) => `${loop.name} has no input ${quoted(name)}. ${suggestion(name, declared)}`);
  const values: Record<string, unknown> = {};
  const blanks: Record<string, string> = {};

  for (const [name, schema] of Object.entries(loop.inputs)) {
    if (Object.hasOwn(given, name) && given[name] !== undefined) {
      const { compileInput } = await import('./validator.js');
      const check = compileInput(schema);
      values[name] = reading(given[name], check);
      const wrong = check(values[name]);
      if (wrong) problems.push(`The input "${name}" ${wrong}, but it is ${quoted(given[name])}.`);
    } else if (schema.default !== undefined) values[name] = schema.default;
    else if (schema.required === false) blanks[name] = '';
    else if (!allowMissing) {
      problems.push(
        `The input "${name}" has no value and no default. Pass --input ${name}=<value>.`,
      );
    }
  }
  if (problems.length > 0) throw new Refusal('invalid-input', problems.join('\n'));

  const texts = { ...blanks, ...values };
  const nodes = loop.nodes.map((node) => fillNode(node, texts));
  return { ...loop, inputValues: values, goal: fill(loop.goal, texts), nodes };
}

/** A command line has only text. Takes the first reading of it that the schema accepts. */
function reading(value: unknown, check: InputCheck): unknown {
  const readings =
    typeof value === 'string'
      ? [value, numberIn(value), booleanIn(value), jsonIn(value)]
      : [value, typeof value === 'object' ? undefined : inputText(value)];
  const possible = readings.filter((candidate) => candidate !== undefined);
  // Of those it refuses, one of the right type gives the more useful complaint.
  const nearMiss = (candidate: unknown): boolean => !/^must be \S+$/.test(check(candidate) ?? '');
  return possible.find((candidate) => !check(candidate)) ?? possible.find(nearMiss) ?? value;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
