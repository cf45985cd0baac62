import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GateAnswer } from '../../engine/gate.js';
import { readStored } from '../../files/read.js';
import { replaceFile } from '../../files/replace.js';
import type { RunFolder } from '../store/folder.js';

const POLL_MS = 200;

const answerFile = (folder: RunFolder, requestId: string): string =>
  join(folder.dir, `answer-${requestId}.json`);

/** Answers a gate at which another process is waiting. */
export function postAnswer(folder: RunFolder, requestId: string, answer: GateAnswer): void {
  replaceFile(answerFile(folder, requestId), JSON.stringify(answer));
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
  return readStored(file) as GateAnswer | undefined;
}
