import { Refusal } from '../../../errors/refusal.js';
import { inputText } from '../../../loopfile/inputs/placeholders.js';
import type { Loop } from '../../../loopfile/loop.js';
import type { Mapping } from '../yaml.js';

/** GitHub rejects a workflow whose form has more. */
const MAX_FIELDS = 25;

/** The value of `workflow_dispatch`: a form for the loop's inputs, if it has any. */
export function dispatchForm({ name, inputs }: Loop): Mapping | null {
  const fields = Object.entries(inputs).map(([id, schema]) => [id, field(id, schema)] as const);
  if (fields.length > MAX_FIELDS) {
    throw new Refusal(
      'too-many-inputs',
      `${name} has ${fields.length} inputs, and GitHub's form takes ${MAX_FIELDS}. Put some of them together in an input of the type object.`,
    );
  }
  return fields.length > 0 ? { inputs: Object.fromEntries(fields) } : null;
}

function field(id: string, schema: Mapping): Mapping {
  const { description = id, default: initial, required = initial === undefined } = schema;
  const type = fieldType(schema);
  return {
    description,
    type,
    options: Array.isArray(schema.enum) ? schema.enum.map(inputText) : undefined,
    required: required !== false,
    default: initial === undefined || type === 'boolean' ? initial : inputText(initial),
  };
}

function fieldType(schema: Mapping): 'choice' | 'boolean' | 'string' {
  if (Array.isArray(schema.enum)) return 'choice';
  return schema.type === 'boolean' ? 'boolean' : 'string';
}
