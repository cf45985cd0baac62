import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GateAnswer } from '../engine/gate.js';
import type { RunFolder } from './store/folder.js';

const POLL_MS = 200;

const answerFile = (folder: RunFolder, requestId: string): string =>
  join(folder.dir, `answer-${requestId}.json`);

/** Answers a gate at which another process is waiting. */
export function postAnswer(folder: RunFolder, requestId: string, answer: GateAnswer): void {
  const file = answerFile(folder, requestId);
  writeFileSync(`${file}.new`, JSON.stringify(answer));
  renameSync(`${file}.new`, file);
}

/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
export async function awaitAnswer(
  folder: RunFolder,
  requestId: string,
  signal: AbortSignal,
): Promise<GateAnswer | undefined> {
  const file = answerFile(folder, requestId);
  rmSync(file, { force: true });
  while (!signal.aborted && !existsSync(file)) await sleep(POLL_MS);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as GateAnswer) : undefined;
}
