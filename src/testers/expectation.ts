import { resolve } from 'node:path';
import { errorMessage } from '../errors/system.js';
import { readText } from '../files/read.js';
import { stampOf } from '../files/stamp.js';
import type { Expectation } from '../loopfile/node.js';
import { oneLine } from '../text/truncate.js';

type Metric = NonNullable<Expectation['metric']>;

/** A key is tried whole before it is split at a dot, since keys such as `p99.9` hold dots. */
function metricAt(data: unknown, key: string): unknown {
  if (typeof data !== 'object' || data === null) return undefined;
  const entries: [string, unknown][] = Object.entries(data);
  const [, exact] = entries.find(([name]) => name === key) ?? [];
  const [name, inner] = entries.find(([name]) => key.startsWith(`${name}.`)) ?? [];
  return exact ?? (name === undefined ? undefined : metricAt(inner, key.slice(name.length + 1)));
}

function exitProblem(code: number, expected: number): string | undefined {
  if (code === expected) return undefined;
  return expected === 0 ? `it exited with ${code}` : `it exited with ${code}, not ${expected}`;
}

function metricProblem({ file, key, min, max }: Metric, cwd: string): string | undefined {
  let value: unknown;
  try {
    value = metricAt(JSON.parse(readText(resolve(cwd, file))), key);
  } catch (error) {
    return `${file} is not readable JSON: ${oneLine(errorMessage(error))}`;
  }
  if (value === undefined) return `${file} has no key ${key}`;
  if (typeof value !== 'number') {
    return `${key} in ${file} is ${oneLine(JSON.stringify(value), 60)}, not a number`;
  }
  if (min !== undefined && value < min) {
    return `${key} in ${file} is ${value}, below the minimum of ${min}`;
  }
  if (max !== undefined && value > max) {
    return `${key} in ${file} is ${value}, above the maximum of ${max}`;
  }
  return undefined;
}

/** Holds one run of a command to its `expect`. Create it before the command starts. */
export class ExpectationCheck {
  private readonly pattern?: RegExp;
  private readonly stamps = new Map<string, string | undefined>();
  private matched = false;

  constructor(
    private readonly expect: Expectation,
    private readonly cwd: string,
  ) {
    if (expect.output !== undefined) this.pattern = new RegExp(expect.output, 'm');
    for (const file of [expect.file, expect.metric?.file]) {
      if (file !== undefined) this.stamps.set(file, stampOf(resolve(cwd, file)));
    }
  }

  push(line: string): void {
    if (this.pattern && !this.matched) this.matched = this.pattern.test(line);
  }

  /**
   * @param output What was kept of it, for a pattern that spans lines.
   * @param fileIsInTree `expect.file` is in the judged tree, so the command need not write it.
   */
  unmet(code: number, output: string, fileIsInTree: boolean): string[] {
    const { exit = 0, file, metric } = this.expect;
    return [
      exitProblem(code, exit),
      this.outputProblem(output),
      file === undefined ? undefined : this.fileProblem(file, fileIsInTree),
      metric && (this.fileProblem(metric.file, false) ?? metricProblem(metric, this.cwd)),
    ].filter((problem) => problem !== undefined);
  }

  private outputProblem(output: string): string | undefined {
    if (!this.pattern || this.matched || this.pattern.test(output)) return undefined;
    return `its output does not match /${this.pattern.source}/`;
  }

  private fileProblem(file: string, mayBeOlder: boolean): string | undefined {
    const stamp = stampOf(resolve(this.cwd, file));
    if (stamp === undefined) return `${file} does not exist`;
    if (mayBeOlder || stamp !== this.stamps.get(file)) return undefined;
    return `it did not write ${file}, and one that was there before proves nothing`;
  }
}
