import type { Runner } from '../runners/runner.js';
import { RUNNERS } from '../runners/table.js';
import type { TestReport } from './report.js';
import { Tally } from './tally.js';

/** No runner prints a result on a longer line, and patterns stay quick on lines this short. */
const MAX_LINE = 1000;

const anyOf = (runners: readonly Runner[]): RegExp =>
  new RegExp(`^(?:${runners.map(({ wakesOn }) => wakesOn.source.slice(1)).join('|') || '(?!)'})`);

/** Reads the results of every known runner from a command's output, a line at a time. */
export class OutputReader {
  private asleep = RUNNERS;
  private alarm = anyOf(RUNNERS);
  private readonly awake: { runner: Runner; tally: Tally; read: (line: string) => void }[] = [];

  /** @param line Without terminal escapes. */
  push(line: string): void {
    const start = line.length > MAX_LINE ? line.slice(0, MAX_LINE) : line;
    if (this.alarm.test(start)) this.wake(start);
    for (const { read } of this.awake) read(start);
  }

  reports(): TestReport[] {
    return this.awake.flatMap(({ runner, tally }) => tally.report(runner.name) ?? []);
  }

  private wake(line: string): void {
    const woken = this.asleep.filter(({ wakesOn }) => wakesOn.test(line));
    for (const runner of woken) {
      const tally = new Tally();
      this.awake.push({ runner, tally, read: runner.reader(tally) });
    }
    this.asleep = this.asleep.filter((runner) => !woken.includes(runner));
    this.alarm = anyOf(this.asleep);
  }
}

export function readOutput(text: string): TestReport[] {
  const reader = new OutputReader();
  for (const line of text.split(/\r?\n/)) reader.push(line);
  return reader.reports();
}
