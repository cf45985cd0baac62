import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { Env } from '../../process/environment.js';
import type { Usage } from '../usage.js';
import { count, optionalText } from './fields.js';
import { parseEvent } from './transcript.js';

export const CodexUsage = z
  .object({ input_tokens: count, cached_input_tokens: count, output_tokens: count })
  .transform((tokens): Usage => ({
    inputTokens: tokens.input_tokens,
    outputTokens: tokens.output_tokens,
    cacheReadTokens: tokens.cached_input_tokens,
  }));

const Entry = z.object({
  payload: z.object({
    model: optionalText,
    info: z.object({ total_token_usage: CodexUsage }).nullish(),
  }),
});

/** Codex's events never name the model, and a turn that fails has no usage. Its session log has both. */
export function readSession(threadId: string, env: Env): { model?: string; usage?: Usage } {
  const sessions = join(env.CODEX_HOME ?? join(env.HOME ?? homedir(), '.codex'), 'sessions');
  const files = existsSync(sessions)
    ? readdirSync(sessions, { recursive: true, encoding: 'utf8' })
    : [];
  const log = files.find((file) => file.endsWith(`${threadId}.jsonl`));
  const lines = log ? readFileSync(join(sessions, log), 'utf8').split('\n') : [];
  const entries = lines.flatMap((line) => parseEvent(Entry, line)?.payload ?? []);
  return {
    model: entries.findLast((entry) => entry.model)?.model,
    usage: entries.findLast((entry) => entry.info)?.info?.total_token_usage,
  };
}
