// The events of `claude --output-format stream-json` that the adapter reads.
import { z } from 'zod';
import type { Usage } from '../cost/usage.js';
import { anything, count, optionalNumber, optionalText, text } from './fields.js';

/** Anthropic counts cached tokens apart from the rest of the input. */
const withCached = (
  usage: Usage & { cacheReadTokens: number; cacheWriteTokens: number },
): Usage => ({
  ...usage,
  inputTokens: usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens,
});

const ApiUsage = z
  .object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  })
  .transform((tokens) =>
    withCached({
      inputTokens: tokens.input_tokens,
      outputTokens: tokens.output_tokens,
      cacheReadTokens: tokens.cache_read_input_tokens,
      cacheWriteTokens: tokens.cache_creation_input_tokens,
    }),
  )
  .optional()
  .catch(undefined);

const ModelUsage = z
  .object({
    inputTokens: count,
    outputTokens: count,
    cacheReadInputTokens: count,
    cacheCreationInputTokens: count,
  })
  .transform((tokens) =>
    withCached({
      inputTokens: tokens.inputTokens,
      outputTokens: tokens.outputTokens,
      cacheReadTokens: tokens.cacheReadInputTokens,
      cacheWriteTokens: tokens.cacheCreationInputTokens,
    }),
  );

const Assistant = z.object({
  type: z.literal('assistant'),
  error: optionalText,
  message: z.object({
    id: optionalText,
    model: optionalText,
    usage: ApiUsage,
    content: z.array(z.object({ type: text, text, name: text, input: anything })),
  }),
});

const Result = z.object({
  type: z.literal('result'),
  subtype: text,
  is_error: z.boolean().catch(false),
  result: text,
  errors: z.array(text).catch([]),
  api_error_status: optionalNumber,
  total_cost_usd: optionalNumber,
  usage: ApiUsage,
  modelUsage: z.record(z.string(), ModelUsage).catch({}),
  permission_denials: z.array(z.object({ tool_name: text, tool_input: anything })).catch([]),
});

const Retry = z.object({
  type: z.literal('system'),
  attempt: count,
  error_status: optionalNumber,
  error: text,
});

export const ClaudeEvent = z.discriminatedUnion('type', [Assistant, Result, Retry]);
export type ClaudeEvent = z.infer<typeof ClaudeEvent>;
export type AssistantEvent = z.infer<typeof Assistant>;
export type ResultEvent = z.infer<typeof Result>;
