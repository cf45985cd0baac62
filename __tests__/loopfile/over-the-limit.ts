import { FIX, loopfile, SAMPLE, TEST } from './sample.js';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Written last to first, with every node merging in one anchor. */
export function chain(length: number) {
  const nodes = times(length - 1, (i) => `  n${i}: { <<: *step, after: n${i + 1} }\n`).join('');
  const graph = `graph:\n${nodes}  n${length - 1}: *step\n`;
  return `x-step: &step { role: tester, run: make }\n${loopfile({ graph: undefined })}${graph}`;
}

const laughs = times(30, (i) => `x-${i + 1}: &a${i + 1} [*a${i}, *a${i}]\n`).join('');
const panels = Object.fromEntries(
  times(50, (i) => [`p${i}`, { ...FIX, panel: 50, after: i ? `p${i - 1}` : [] }]),
);

/** A limit, a loopfile that is past it, and words of the one problem that it has. */
export const OVER_THE_LIMIT = [
  ['size', `${SAMPLE}#${' '.repeat(2 ** 20)}`, 'larger than the limit of 1 MB'],
  ['expansion', `${SAMPLE}x-0: &a0 ha\n${laughs}`, 'aliases expanded, this is over 8 MB'],
  ['aliases', `${SAMPLE}x-a: &a a\nx-b: [${'*a,'.repeat(10_001)}]`, 'more than 10000 aliases'],
  ['an alias inside its anchor', `${SAMPLE}x-a: &a [*a]`, 'no value before it has that anchor'],
  ['nesting', `${SAMPLE}x-a: ${'['.repeat(65)}${']'.repeat(65)}`, 'more than 64 levels deep'],
  ['nesting, by far', `${SAMPLE}x-a: ${'['.repeat(500_000)}`, 'more than 64 levels deep'],
  ['entries', `${SAMPLE}x-a: [${'a,'.repeat(20_001)}]`, 'the limit is 20000'],
  ['tokens', `${SAMPLE}x-a: [${'a,'.repeat(500_000)}]`, 'more than 250000 keys, values and marks'],
  ['nodes', chain(5001), '5001 nodes with its panels expanded; the limit is 5000'],
  ['edges', loopfile({ graph: panels }), 'edges with its panels expanded'],
  ['panel size', loopfile({ graph: { fix: { ...FIX, panel: 1e9 }, test: TEST } }), 'at most 50'],
];
