import { readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { readText } from '../../files/read.js';
import { stampOf } from '../../files/stamp.js';
import type { Redact } from '../../text/redact.js';
import { readOutput } from './output-reader.js';
import type { TestReport } from './report.js';

const MAX_REPORT_BYTES = 64 * 1024 * 1024;

function filesUnder(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules' || entry.name === '.git') return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : path;
  });
}

function filesMatching(glob: string, cwd: string): string[] {
  const { base, glob: rest, isGlob } = picomatch.scan(glob);
  if (!isGlob) return [resolve(cwd, glob)];
  const folder = resolve(cwd, base);
  const matches = picomatch(rest, { dot: true });
  return filesUnder(folder).filter((file) => matches(relative(folder, file)));
}

async function readReport(file: string, redact: Redact): Promise<TestReport[]> {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_REPORT_BYTES) return [];
  const text = redact(readText(file));
  if (!text.trimStart().startsWith('<')) return readOutput(text);
  const report = (await import('./junit.js')).readJUnit(text);
  return report ? [report] : [];
}

/** Call before the command. The result reads the files that match and have been written since. */
export function watchReports(
  glob: string,
  cwd: string,
  redact: Redact,
): () => Promise<TestReport[]> {
  const before = new Map(filesMatching(glob, cwd).map((file) => [file, stampOf(file)]));
  return async () => {
    const fresh = filesMatching(glob, cwd).filter((file) => {
      const stamp = stampOf(file);
      return stamp !== undefined && stamp !== before.get(file);
    });
    return (await Promise.all(fresh.map((file) => readReport(file, redact)))).flat();
  };
}
