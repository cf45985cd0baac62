import { stripVTControlCharacters } from 'node:util';
import type { TesterNode } from '../loopfile/node.js';
import type { Env } from '../process/environment.js';
import { inShell, type ProcessEnding, type RunProcess } from '../process/run-process.js';
import { duration } from '../text/format.js';
import { plainText } from '../text/plain.js';
import type { Redact } from '../text/redact.js';
import { ExpectationCheck } from './expectation.js';
import { ErrorLines } from './feedback.js';
import { locateFailures, type Folders } from './locate.js';
import { OutputReader } from './report/output-reader.js';
import { watchReports } from './report/report-files.js';
import type { TestReport } from './report/report.js';

export interface TesterContext extends Folders {
  /** The whole environment of the command, the node's own `env` included. */
  env: Env;
  signal?: AbortSignal;
  runProcess: RunProcess;
  /** Applied before anything is shortened, since part of a secret cannot be recognised. */
  redact?: Redact;
  onLine?: (line: string) => void;
  /** Whether a file, named from `cwd`, is in the tree that is being judged. */
  inTree?: (file: string) => Promise<boolean>;
}

/** One run of a tester's command. */
export interface Attempt {
  command: string;
  ending: ProcessEnding;
  /** Each way in which it fell short of `expect`. Empty when it passed. */
  unmet: string[];
  /** Empty when no known runner's results could be read. */
  reports: TestReport[];
  errorLines: string[];
  output: string;
}

function interruption(ending: ProcessEnding, timeoutMs: number): string {
  if (ending.kind === 'timed-out') return `it timed out after ${duration(timeoutMs)}`;
  if (ending.kind === 'killed') return `it was killed by ${ending.signal}`;
  return ending.kind === 'not-started'
    ? `it could not start: ${ending.message}`
    : 'it was cancelled';
}

export async function attempt(
  command: string,
  node: TesterNode,
  context: TesterContext,
): Promise<Attempt> {
  const { cwd, env, signal, redact = (text: string): string => text } = context;
  const { expect, timeoutMs } = node;
  const check = new ExpectationCheck(expect, cwd);
  const reader = new OutputReader();
  const errorLines = new ErrorLines();
  const reportFiles =
    node.report === undefined ? undefined : watchReports(node.report, cwd, redact);

  const onLine = (raw: string): void => {
    const line = raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw;
    check.push(line);
    const safe = redact(line);
    reader.push(safe);
    errorLines.push(safe);
    context.onLine?.(raw);
  };
  const result = await context.runProcess({
    ...inShell(command),
    cwd,
    env,
    signal,
    timeoutMs,
    onLine,
  });

  const { ending } = result;
  const output = plainText(result.output);
  const fileIsInTree = expect.file !== undefined && (await context.inTree?.(expect.file)) === true;
  const unmet =
    ending.kind === 'exited'
      ? check.unmet(ending.code, output, fileIsInTree)
      : [interruption(ending, timeoutMs)];
  const written = (await reportFiles?.()) ?? [];
  const reports = locateFailures(written.length > 0 ? written : reader.reports(), context);
  return { command, ending, unmet, reports, errorLines: errorLines.lines, output: redact(output) };
}
