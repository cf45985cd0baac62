import type { DefinedError } from 'ajv';
import { isScalar } from 'yaml';
import type { CompiledSchema, JsonSchema } from './json-schema.js';
import { intendedWord, type Flaw, type Path } from './problem.js';
import { scalarIn } from './scalars.js';
import { schemaFlaw, typesOf } from './schema-flaw.js';
import type { Source } from './source.js';

type Holder = Record<string | number, unknown>;

/** Putting one in words is slow, and an alias can repeat a mistake thousands of times. */
const MAX_FLAWS = 1000;
const TOO_MANY_FLAWS: Flaw = {
  path: [],
  message: `Checking stopped after ${MAX_FLAWS} problems.`,
  fix: 'Fix these, and check again.',
};

export interface SchemaCheck {
  flaws: Flaw[];
  /** Whether a flaw that a later rule finds only follows from one of these. */
  explains: (flaw: Flaw) => boolean;
}

/**
 * Checks `source.data` and tidies it in place. A quoted number becomes a number, and `run: true`
 * the text that was typed. Values that are still wrong become undefined, so that further rules can
 * trust the types of what is left, and one pass reports every problem.
 */
export function checkSchema(source: Source, { validate }: CompiledSchema): SchemaCheck {
  const errors = (): { error: DefinedError; path: Path }[] =>
    (validate(source.data) ? [] : (validate.errors as DefinedError[]))
      // These two only sum up an error that is also reported on its own.
      .filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames')
      .map((error) => ({ error, path: pathOf(error.instancePath, source.data) }));

  for (const { error, path } of errors()) {
    const meant = error.keyword === 'type' ? intendedValue(error, source, path) : undefined;
    if (meant !== undefined) setValue(source, path, meant);
  }

  const found = errors();
  if (found.length > MAX_FLAWS) {
    source.data = undefined;
    const first = found.slice(0, MAX_FLAWS).map(({ error, path }) => schemaFlaw(error, path));
    return { flaws: [TOO_MANY_FLAWS, ...first], explains: () => true };
  }
  const misspelt = new Set(found.flatMap(({ error, path }) => intendedKey(error, path)));
  const flaws = found
    .map(({ error, path }) => schemaFlaw(error, path))
    // A key that is only misspelt is not also reported as missing.
    .filter(({ path }) => !misspelt.has(JSON.stringify(path)) || source.nodeAt(path));
  const dropped = flaws.map(({ path }) => outermostList(path));
  for (const path of dropped) setValue(source, path, undefined);

  const wrong = new Set([...misspelt, ...dropped.map((path) => JSON.stringify(path))]);
  return {
    flaws,
    explains: ({ path }) =>
      path.some((_, end) => wrong.has(JSON.stringify(path.slice(0, end + 1)))),
  };
}

/** What a scalar of the wrong type plainly stands for. */
function intendedValue(error: DefinedError, source: Source, path: Path): unknown {
  const types = typesOf(error.parentSchema as JsonSchema);
  if (typeof error.data === 'string') return scalarIn(error.data, types);
  const node = source.nodeAt(path);
  return types.includes('string') && isScalar(node) && node.value !== null
    ? node.source
    : undefined;
}

/** The path, as JSON, of the key that an unknown one was probably meant to be. */
function intendedKey(error: DefinedError, path: Path): string[] {
  if (error.keyword !== 'additionalProperties') return [];
  const known = Object.keys((error.parentSchema as JsonSchema).properties ?? {});
  const key = intendedWord(error.params.additionalProperty, known);
  return key === undefined ? [] : [JSON.stringify([...path, key])];
}

/** A list with a wrong item is dropped whole, since a hole would break its type. */
function outermostList(path: Path): Path {
  const item = path.findIndex((step) => typeof step === 'number');
  return item < 0 ? path : path.slice(0, item);
}

/** Reads a JSON Pointer. Only the data can tell an index from a key that is a number. */
function pathOf(pointer: string, data: unknown): Path {
  let holder = data;
  return pointer
    .split('/')
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const step = Array.isArray(holder) ? Number(key) : key;
      holder = (holder as Holder)[step];
      return step;
    });
}

function setValue(source: Source, path: Path, value: unknown): void {
  const last = path.at(-1);
  if (last === undefined) {
    source.data = value;
    return;
  }
  const holder = path
    .slice(0, -1)
    .reduce((outer, step) => (outer as Holder | undefined)?.[step], source.data);
  if (holder) (holder as Holder)[last] = value;
}
