// Times a whole `loopseal scan` of a 20-file change in a 50,000-file repository against `git status`.
// Usage: tsx bench/scan/speed.ts
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { commitAll, run, scan } from './project.js';

const FILES = 50_000;
const CHANGED = 20;
const ROUNDS = 9;
const TARGET = 15;

const dir = join(tmpdir(), 'loopseal-scan-speed');
const pathOf = (n: number): string =>
  `packages/p${Math.floor(n / 1000)}/m${Math.floor(n / 50) % 20}/file${n}.ts`;

/** About 50 lines, which import from the file before it in the same folder. */
function source(n: number, functions = 6): string {
  const head = n % 50 > 0 ? `import { total${n - 1}x0 } from './file${n - 1}.js';\n` : '';
  const bodies = Array.from(
    { length: functions },
    (_, k) => `
export function total${n}x${k}(items: { price: number; count: number }[]): number {
  let sum = ${n};
  for (const item of items) {
    if (item.count > ${k}) sum += item.price * item.count;
  }
  return sum;
}
`,
  );
  return `import { join } from 'node:path';\n${head}${bodies.join('')}`;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), text);
}

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function measure(functions: number) {
  for (let k = 0; k < CHANGED; k++) write(pathOf(k * 2477 + 7), source(k * 2477 + 7, functions));
  const { status, files } = scan(dir);
  if (status !== 'pass' || files.total !== CHANGED) {
    throw new Error(`Scanned ${files.total} files: ${status}`);
  }
  const rounds = Array.from({ length: ROUNDS }, () => [
    time(() => run(dir, 'git', 'status')),
    time(() => scan(dir)),
  ]);
  return {
    'git status, ms': Math.round(median(rounds.map(([git]) => git))),
    'scan, ms': Math.round(median(rounds.map(([, ours]) => ours))),
    ratio: Number(median(rounds.map(([git, ours]) => ours / git)).toFixed(1)),
  };
}

if (!existsSync(join(dir, '.git'))) {
  write('package.json', '{ "type": "module" }\n');
  for (let n = 0; n < FILES; n++) write(pathOf(n), source(n));
  commitAll(dir);
  run(dir, 'git', 'repack', '-a', '-d', '-q', '--window=0');
}
// Removing an export makes the scan search the whole repository for its users.
const results = {
  'adds a function to each file': measure(7),
  'removes one from each file': measure(5),
};
console.log(
  `${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}, medians of ${ROUNDS}`,
);
console.table(results);
process.exitCode = Object.values(results).every(({ ratio }) => ratio < TARGET) ? 0 : 1;
