// The table is a megabyte, so this module is only ever loaded with import(). It is never updated
// over the network.
import { calcPrice, findProvider } from '@pydantic/genai-prices';
import type { Usage } from './pricing.js';

/** Where not even the host is known, the dearest model of these sets the price. */
const MAJOR_HOSTS = ['anthropic', 'openai', 'google'];

/** The list price in dollars. An unknown model costs as much as its host's dearest. */
export function listPrice(usage: Usage, host?: string): number {
  const { cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const tokens = {
    input_tokens: Math.max(usage.inputTokens, cacheReadTokens + cacheWriteTokens),
    output_tokens: usage.outputTokens,
    cache_read_tokens: cacheReadTokens,
    cache_write_tokens: cacheWriteTokens,
  };
  const model = usage.model?.split('/').at(-1) ?? '';
  const known = calcPrice(tokens, model, { providerId: host }) ?? calcPrice(tokens, model);
  if (known) return known.total_price;

  const hosts = host && findProvider({ providerId: host }) ? [host] : MAJOR_HOSTS;
  const prices = hosts.flatMap((providerId) =>
    (findProvider({ providerId })?.models ?? []).map(
      ({ id }) => calcPrice(tokens, id, { providerId })?.total_price ?? 0,
    ),
  );
  return Math.max(...prices);
}
