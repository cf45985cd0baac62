// Codex's events never name the model, and a turn that fails has no usage. Its session log has both.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../../files/read.js';
import type { Env } from '../../process/environment.js';
import type { Usage } from '../cost/usage.js';
import { count, optionalText, parseJson } from './fields.js';
import type { Session, Tally } from './transcript.js';

export const CodexUsage = z
  .object({
    input_tokens: count,
    cached_input_tokens: count,
    cache_write_input_tokens: count,
    output_tokens: count,
  })
  .transform((tokens): Usage => ({
    inputTokens: tokens.input_tokens,
    outputTokens: tokens.output_tokens,
    cacheReadTokens: tokens.cached_input_tokens,
    cacheWriteTokens: tokens.cache_write_input_tokens,
  }));

const LogEntry = z.object({
  payload: z.object({
    model: optionalText,
    info: z.object({ total_token_usage: CodexUsage }).nullish(),
  }),
});

export function sessionOf(threadId: string, env: Env): Session {
  const home = env.CODEX_HOME ?? join(env.HOME ?? homedir(), '.codex');
  return { folder: join(home, 'sessions'), id: threadId };
}

export function sessionUsage({ session, usage: [fromEvents] }: Tally): Usage[] {
  const entries = session ? readLog(session) : [];
  const model = entries.findLast((entry) => entry.model)?.model;
  const usage = fromEvents ?? entries.findLast((entry) => entry.info)?.info?.total_token_usage;
  return usage ? [{ ...usage, model }] : [];
}

function readLog({ folder, id }: Session): z.infer<typeof LogEntry>['payload'][] {
  if (!existsSync(folder)) return [];
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const log = files.find((file) => file.endsWith(`${id}.jsonl`));
  const lines = log ? readText(join(folder, log)).split('\n') : [];
  return lines.flatMap((line) => parseJson(LogEntry, line)?.payload ?? []);
}
