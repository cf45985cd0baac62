import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';

export const BUNDLE = resolve(process.env.LOOPSEAL_BUNDLE ?? 'dist/index.js');
export const ROOT = mkdtempSync(join(tmpdir(), 'loopseal-bench-'));

const ENV = {
  PATH: process.env.PATH,
  HOME: ROOT,
  LOOPSEAL_STATE_DIR: join(ROOT, 'state'),
  GIT_CONFIG_NOSYSTEM: '1',
};

export interface Figure {
  work: string;
  measured: number;
  floor?: number;
  unit: string;
  /** What is held against the target: a ratio to the floor, or else the measurement. */
  figure: number;
  target?: number;
}

/** Runs a command in a clean environment. Any other exit code would make the figure meaningless. */
export function run(cwd: string, [command, ...args]: string[], expected = 0): string {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: ENV,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== expected) {
    throw new Error(`${command} ${args.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
  }
  return stdout;
}

export const loopseal = (cwd: string, args: string[], expected = 0) =>
  run(cwd, [process.execPath, BUNDLE, ...args], expected);

export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Takes the floor and the work in turns, so that both meet the same load. Each returns its milliseconds. */
export function ratio(
  work: string,
  target: number | undefined,
  rounds: number,
  floor: () => number,
  measure: () => number,
): Figure {
  const pairs = Array.from({ length: rounds }, () => ({ floor: floor(), measured: measure() }));
  return {
    work,
    target,
    unit: 'ms',
    floor: median(pairs.map((pair) => pair.floor)),
    measured: median(pairs.map((pair) => pair.measured)),
    figure: median(pairs.map((pair) => pair.measured / pair.floor)),
  };
}

/** A committed repository with a loopfile. */
export function project(loop: object, files: Iterable<[path: string, text: string]> = []): string {
  const dir = mkdtempSync(join(ROOT, 'project-'));
  const loopfile = stringify({
    name: 'bench',
    goal: 'Pass.',
    rails: { max_iterations: 1, max_cost_usd: 1 },
    ...loop,
  });
  for (const [path, text] of [...files, ['loopseal.yaml', loopfile]]) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  const git = [
    'git',
    '-c',
    'user.name=Bench',
    '-c',
    'user.email=bench@example.com',
    '-c',
    'gc.auto=0',
  ];
  // Git reads again any file that is as young as its index, which no checkout at rest has.
  run(dir, ['sleep', '1']);
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-q', '-m', 'Start'],
  ]) {
    run(dir, [...git, ...args]);
  }
  return dir;
}
