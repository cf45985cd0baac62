import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { errorCode, errorMessage } from '../errors/system.js';
import { BoundedOutput } from './bounded-output.js';
import type { Env } from './environment.js';
import { registerGroup, signalGroup } from './groups.js';
import { LineSplitter } from './lines.js';

export interface ProcessRequest {
  command: string;
  args: readonly string[];
  cwd: string;
  env: Env;
  timeoutMs: number;
  stdin?: string;
  signal?: AbortSignal;
  /** A folder in which the process group is noted while it runs. */
  registry?: string;
  /** Sees all of the output, however much of it is kept. */
  onLine?: (line: string, stream: 'stdout' | 'stderr') => void;
  /** How much of each stream to keep, and the longest line to deliver whole. */
  keepBytes?: number;
}

export type ProcessEnding =
  | { kind: 'exited'; code: number }
  | { kind: 'killed'; signal: string }
  | { kind: 'timed-out' }
  | { kind: 'aborted' }
  | { kind: 'not-started'; code: string | undefined; message: string };

export interface ProcessResult {
  ending: ProcessEnding;
  stdout: string;
  stderr: string;
  /** Both streams, in the order of arrival. */
  output: string;
  omittedBytes: number;
}

export type RunProcess = (request: ProcessRequest) => Promise<ProcessResult>;

const KEEP_BYTES = 1024 * 1024;
/** Between SIGTERM and SIGKILL. The Actions runner allows a cancelled step 7.5 seconds in all. */
const GRACE_MS = 2000;
/** How long to wait for a pipe that is held by a process outside the group. */
const DRAIN_MS = 1000;
/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Runs a command in its own process group, which never outlives the call. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const keepBytes = request.keepBytes ?? KEEP_BYTES;
  const kept = { stdout: new BoundedOutput(keepBytes), stderr: new BoundedOutput(keepBytes) };
  const output = new BoundedOutput(keepBytes);
  const splitters: LineSplitter[] = [];

  const ending = await supervise(request, (child) => {
    for (const stream of ['stdout', 'stderr'] as const) {
      const { onLine } = request;
      const lines = onLine && new LineSplitter((line) => onLine(line, stream), keepBytes);
      if (lines) splitters.push(lines);
      child[stream].on('data', (chunk: Buffer) => {
        kept[stream].push(chunk);
        output.push(chunk);
        lines?.push(chunk);
      });
    }
    // A child is free to exit without reading its input.
    child.stdin.on('error', () => undefined).end(request.stdin);
  });

  for (const lines of splitters) lines.end();
  return {
    ending,
    stdout: kept.stdout.toString(),
    stderr: kept.stderr.toString(),
    output: output.toString(),
    omittedBytes: output.omittedBytes,
  };
}

export const exitedCleanly = (ending: ProcessEnding): boolean =>
  ending.kind === 'exited' && ending.code === 0;

/** The `command` and `args` that run a line of shell. */
export function inShell(script: string): Pick<ProcessRequest, 'command' | 'args'> {
  return { command: '/bin/sh', args: ['-c', script] };
}

async function supervise(
  request: ProcessRequest,
  attach: (child: ChildProcessWithoutNullStreams) => void,
): Promise<ProcessEnding> {
  const { command, args, cwd, env, signal, registry } = request;
  if (signal?.aborted) return { kind: 'aborted' };

  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(command, args, { cwd, env, detached: true });
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    return { kind: 'not-started', code: errorCode(error), message: errorMessage(error) };
  }

  const leader = Number(child.pid);
  const timers: NodeJS.Timeout[] = [];
  let forced: ProcessEnding | undefined;
  const stop = (ending: ProcessEnding): void => {
    forced ??= ending;
    signalGroup(leader, 'SIGTERM');
    timers.push(setTimeout(() => signalGroup(leader, 'SIGKILL'), GRACE_MS));
  };
  const abort = (): void => stop({ kind: 'aborted' });
  const closed = once(child, 'close');
  let unregister: (() => void) | undefined;

  try {
    if (registry) unregister = registerGroup(registry, leader);
    attach(child);
    signal?.addEventListener('abort', abort);
    const timeoutMs = Math.min(request.timeoutMs, MAX_TIMER_MS);
    timers.push(setTimeout(() => stop({ kind: 'timed-out' }), timeoutMs));
    const [code, killedBy] = (await once(child, 'exit')) as [number | null, string];
    return (
      forced ?? (code === null ? { kind: 'killed', signal: killedBy } : { kind: 'exited', code })
    );
  } finally {
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', abort);
    signalGroup(leader, 'SIGKILL');
    const drain = setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, DRAIN_MS);
    await closed;
    clearTimeout(drain);
    unregister?.();
  }
}
