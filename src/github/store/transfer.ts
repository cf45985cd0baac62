import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_DIR } from '../../generated/package.js';
import { runProcess } from '../../process/run-process.js';
import { oneLine } from '../../text/truncate.js';
import { MINUTE_MS } from '../../values/time.js';
import type { JobContext } from '../context.js';
import { withScratchFolder } from '../scratch.js';
import { RESULT_PREFIX, TRANSFER_VARIABLE } from './transfer-request.js';
import type { TransferRequest, TransferResult } from './transfer-request.js';

const TIMEOUT_MS = 3 * MINUTE_MS;
/** The cache client never throws: it logs why it failed, and these are its words. */
const LOGGED_FAILURE = /Failed to (?:save|restore): (.+)|(Cache \w+ skipped: .+)/;

/**
 * Moves `folder` to or from the cache or an artifact. The toolkit reads its paths from the process
 * and cannot be stopped, so it runs in a child whose whole workspace is that folder.
 */
export async function transfer(
  context: JobContext,
  folder: string,
  request: TransferRequest,
  signal?: AbortSignal,
): Promise<TransferResult> {
  const { env } = context;
  if (!env.ACTIONS_RUNTIME_TOKEN) {
    return { done: false, problem: 'this runner offers no such service' };
  }
  mkdirSync(folder, { recursive: true });
  const { stdout, stderr, ending } = await withScratchFolder(context, (scratch) =>
    runProcess({
      command: process.execPath,
      args: [join(BUNDLE_DIR, 'index.js')],
      cwd: folder,
      env: { ...env, [TRANSFER_VARIABLE]: 'true', GITHUB_WORKSPACE: folder, RUNNER_TEMP: scratch },
      stdin: JSON.stringify(request),
      timeoutMs: TIMEOUT_MS,
      signal,
    }),
  );

  const line = stdout.split('\n').findLast((text) => text.startsWith(RESULT_PREFIX));
  if (!line) {
    return { done: false, problem: oneLine(`the transfer ended (${ending.kind}) ${stderr}`) };
  }
  const result = JSON.parse(line.slice(RESULT_PREFIX.length)) as TransferResult;
  if (result.done) return result;
  const [, failed, skipped] = LOGGED_FAILURE.exec(stdout) ?? [];
  // After an outage the client blames another job. Its retries tell the real cause.
  const [, retried] = /failed with error: (.+?)\. Retrying/.exec(stdout) ?? [];
  const problem = result.problem ?? retried ?? failed?.replace(/^.*More details: /, '') ?? skipped;
  return { done: false, problem: problem && oneLine(problem).replace(/\.$/, '') };
}
