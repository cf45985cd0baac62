import type { DefinedError } from 'ajv';
import { isScalar } from 'yaml';
import type { CompiledSchema, JsonSchema } from './json-schema.js';
import { intended, type Flaw, type Path } from './problem.js';
import { scalarIn } from './scalars.js';
import { schemaFlaw, typesOf } from './schema-flaw.js';
import type { Source } from './source.js';

type Holder = Record<string | number, unknown>;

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
      .filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames')
      .map((error) => ({ error, path: pathOf(error.instancePath, source.data) }));

  for (const { error, path } of errors()) {
    const meant = error.keyword === 'type' ? meaning(error, source, path) : undefined;
    if (meant !== undefined) put(source, path, meant);
  }

  const found = errors();
  const misspelt = new Set(found.flatMap(({ error, path }) => meantKey(error, path)));
  const flaws = found
    .map(({ error, path }) => schemaFlaw(error, path))
    .filter(({ path }) => !misspelt.has(JSON.stringify(path)) || source.nodeAt(path));
  const dropped = flaws.map(({ path }) => outsideLists(path));
  for (const path of dropped) put(source, path, undefined);

  const wrong = new Set([...misspelt, ...dropped.map((path) => JSON.stringify(path))]);
  return {
    flaws,
    explains: ({ path }) =>
      path.some((_, end) => wrong.has(JSON.stringify(path.slice(0, end + 1)))),
  };
}

/** What a scalar of the wrong type plainly stands for. */
function meaning(error: DefinedError, source: Source, path: Path): unknown {
  const types = typesOf(error.parentSchema as JsonSchema);
  if (typeof error.data === 'string') return scalarIn(error.data, types);
  const node = source.nodeAt(path);
  return types.includes('string') && isScalar(node) && node.value !== null
    ? node.source
    : undefined;
}

/** The path of the key that an unknown one was probably meant to be. */
function meantKey(error: DefinedError, path: Path): string[] {
  if (error.keyword !== 'additionalProperties') return [];
  const known = Object.keys((error.parentSchema as JsonSchema).properties ?? {});
  const key = intended(error.params.additionalProperty, known);
  return key === undefined ? [] : [JSON.stringify([...path, key])];
}

/** A list with a wrong item is dropped whole, since a hole would break its type. */
function outsideLists(path: Path): Path {
  const item = path.findIndex((step) => typeof step === 'number');
  return item < 0 ? path : path.slice(0, item);
}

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

function put(source: Source, path: Path, value: unknown): void {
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
