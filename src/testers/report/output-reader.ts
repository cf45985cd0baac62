import type { Runner } from '../runners/runner.js';
import { RUNNERS } from '../runners/table.js';
import type { TestReport } from './report.js';
import { Tally } from './tally.js';

/** No runner prints a result on a longer line, and patterns stay quick on lines this short. */
const MAX_LINE = 1000;

/** One pattern costs less a line than one a runner. With no runners, it matches nothing. */
const anyOf = (runners: readonly Runner[]): RegExp =>
  new RegExp(
    `^(?:${runners.map(({ firstLine }) => firstLine.source.slice(1)).join('|') || '(?!)'})`,
  );

/** Reads the results of every known runner from a command's output, a line at a time. */
export class OutputReader {
  private waiting = RUNNERS;
  private anyFirstLine = anyOf(RUNNERS);
  private readonly reading: { runner: Runner; tally: Tally; read: (line: string) => void }[] = [];

  /** @param line Without terminal escapes. */
  push(line: string): void {
    const start = line.length > MAX_LINE ? line.slice(0, MAX_LINE) : line;
    if (this.anyFirstLine.test(start)) this.startReaders(start);
    for (const { read } of this.reading) read(start);
  }

  reports(): TestReport[] {
    return this.reading.flatMap(({ runner, tally }) => tally.report(runner.name) ?? []);
  }

  private startReaders(line: string): void {
    const starting = this.waiting.filter(({ firstLine }) => firstLine.test(line));
    for (const runner of starting) {
      const tally = new Tally();
      this.reading.push({ runner, tally, read: runner.reader(tally) });
    }
    this.waiting = this.waiting.filter((runner) => !starting.includes(runner));
    this.anyFirstLine = anyOf(this.waiting);
  }
}

export function readOutput(text: string): TestReport[] {
  const reader = new OutputReader();
  for (const line of text.split(/\r?\n/)) reader.push(line);
  return reader.reports();
}
