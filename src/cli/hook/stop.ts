import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { startOfChange } from '../../scan/change.js';
import { table, type Table } from '../../scan/resolve/manifest.js';
import { fingerprint } from '../../text/digest.js';
import { truncate } from '../../text/truncate.js';
import { withWorkspace } from '../../workspace/temporary.js';
import type { Invocation } from '../command.js';
import { failures } from './failures.js';

const MAX_BLOCKS = 5;
/** Claude Code cuts a hook's text at 10,000 characters. */
const MAX_REPORT_BYTES = 9000;

/** An empty answer lets the agent stop. */
interface StopAnswer {
  decision?: 'block';
  reason?: string;
  /** Shown to the person. */
  systemMessage?: string;
}

/** Kept between the stops of one session, for as long as they are blocked. */
interface Streak {
  blocks: number;
  /** Where the change began at the first block, so that committing a fault does not hide it. */
  from: string;
}

/** Answers one Stop event of Claude Code. */
export async function answerStop(
  input: string,
  loopfile: string | undefined,
  invocation: Invocation,
): Promise<StopAnswer> {
  const event = parseEvent(input);
  const { env, stateDir } = invocation;
  // The hook starts wherever the agent last changed directory to, which may be a worktree of its own.
  const cwd =
    /^.*\/\.claude\/worktrees\/[^/]+/.exec(invocation.cwd)?.[0] ??
    env.CLAUDE_PROJECT_DIR ??
    invocation.cwd;
  const file = join(stateDir, 'hooks', `${fingerprint(cwd, event.session_id)}.json`);
  const streak = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Streak) : undefined;

  return withWorkspace({ cwd, env }, async (workspace) => {
    const from =
      event.stop_hook_active === true && streak ? streak.from : await startOfChange(workspace);
    const found = await failures(workspace, from, loopfile, invocation);
    const report = truncate(found.join('\n'), MAX_REPORT_BYTES);
    const blocks = (streak?.blocks ?? 0) + 1;
    if (found.length === 0 || blocks > MAX_BLOCKS) {
      rmSync(file, { force: true });
      const systemMessage = `loopseal: the checks still fail after ${MAX_BLOCKS} tries. The work is not verified.\n${report}`;
      return found.length === 0 ? {} : { systemMessage };
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify({ blocks, from } satisfies Streak));
    const advice = 'Fix the cause of each, without weakening a test or a check.';
    return {
      decision: 'block',
      reason: `loopseal's checks do not pass (try ${blocks} of ${MAX_BLOCKS}). ${advice}\n\n${report}`,
    };
  });
}

function parseEvent(input: string): Table {
  try {
    return table(JSON.parse(input.trim() || '{}'));
  } catch {
    throw new Refusal(
      'usage',
      "--stop reads Claude Code's Stop event, as JSON, from stdin. To run the checks yourself, use `loopseal scan` and `loopseal check`.",
    );
  }
}
