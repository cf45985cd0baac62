import type { DefinedError } from 'ajv';
import { stringify } from 'yaml';
import type { JsonSchema } from './json-schema.js';
import { intended, pathName, quoted, suggestion, type Flaw, type Path } from './problem.js';

const TYPE_NAMES: Record<string, string | undefined> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
};

const BOUNDS = { '>=': 'at least', '<=': 'at most', '>': 'above', '<': 'below' };

export const typesOf = (schema: JsonSchema): string[] => [schema.type ?? []].flat();

export const typeName = (schema: JsonSchema): string =>
  typesOf(schema)
    .map((type) => TYPE_NAMES[type] ?? type)
    .join(' or ')
    .replace(/ or (?=.* or )/g, ', ');

/** A value as one line of YAML. */
export const inline = (value: unknown): string =>
  stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();

/** Puts one of ajv's errors, about the value at `path`, in words that say what to do. */
export function schemaFlaw(error: DefinedError, path: Path): Flaw {
  const schema = error.parentSchema as JsonSchema;
  const name = pathName(path);
  const value: unknown = error.data;
  const example = sample(path.at(-1), schema);
  const fix = example ? `For example: ${example}` : 'Change it.';

  if (error.propertyName !== undefined) {
    const key = error.propertyName;
    return {
      path: [...path, key],
      atKey: true,
      message: `${quoted(key)} cannot be a name in ${name}.`,
      fix: schema.patternErrorMessage ?? suggestion(key, (schema.enum ?? []).map(String)),
    };
  }
  switch (error.keyword) {
    case 'required': {
      const key = error.params.missingProperty;
      const missing = sample(key, schema.properties?.[key] ?? {});
      const add = missing ? `Add it, for example: ${missing}` : 'Add it.';
      return { path: [...path, key], message: `${name} has no "${key}".`, fix: add };
    }
    case 'additionalProperties':
      return unknownKey(path, error.params.additionalProperty, value, schema);
    case 'type': {
      if (path.length === 0) {
        const keys = (schema.required ?? Object.keys(schema.properties ?? {})).join(', ');
        const message = `The file must be a map, but it is ${kindOf(value)}.`;
        return { path, message, fix: `Give it keys such as ${keys}.` };
      }
      const message = `${name} must be ${typeName(schema)}, but it is ${kindOf(value)}.`;
      const braces = schema.type === 'string' && typeof value === 'object' && value !== null;
      return { path, message, fix: braces ? 'If it is text, put it in quotes.' : fix };
    }
    case 'enum': {
      const known = error.params.allowedValues.map(String);
      const message = `${name} cannot be ${kindOf(value)}.`;
      const word = typeof value === 'string' ? value : '';
      const hint = intended(word, known) === undefined ? schema.patternErrorMessage : undefined;
      return { path, message, fix: hint ?? suggestion(word, known) };
    }
    case 'pattern':
      if (String(value).trim() === '') return { path, message: `${name} is empty.`, fix };
      return {
        path,
        message: `${name} cannot be ${quoted(value)}.`,
        fix: schema.patternErrorMessage ?? fix,
      };
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum': {
      const bound = `${BOUNDS[error.params.comparison]} ${error.params.limit}`;
      return { path, message: `${name} must be ${bound}, but it is ${quoted(value)}.`, fix };
    }
    case 'minItems':
    case 'minProperties':
    case 'minLength':
      return { path, message: `${name} is empty.`, fix };
    case 'maxItems':
    case 'maxProperties': {
      const message = `${name} has too many entries: the limit is ${error.params.limit}.`;
      return { path, message, fix };
    }
    default:
      return { path, message: `${name} cannot be ${kindOf(value)}.`, fix };
  }
}

function unknownKey(path: Path, key: string, holder: unknown, schema: JsonSchema): Flaw {
  const valueless = (holder as Record<string, unknown>)[key] === null;
  const advice = suggestion(key, Object.keys(schema.properties ?? {}));
  const split = 'If it is the rest of a text with a comma, put that text in quotes.';
  return {
    path: [...path, key],
    atKey: true,
    message: `${pathName(path)} has an unknown key ${quoted(key)}.`,
    fix: valueless && path.length > 0 && !advice.endsWith('?') ? split : advice,
  };
}

function sample(key: string | number | undefined, schema: JsonSchema): string | undefined {
  const value = schema.examples?.[0] ?? schema.default;
  if (value === undefined) return undefined;
  return typeof key === 'string' ? `${key}: ${inline(value)}` : inline(value);
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a map' : quoted(value);
}
