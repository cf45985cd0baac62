// The table is a megabyte, so this module is only ever loaded with import(). It is never updated
// over the network.
import { calcPrice, findProvider, type PriceCalculation } from '@pydantic/genai-prices';
import type { Usage } from './usage.js';

type Tokens = Parameters<typeof calcPrice>[0];

/** Where not even the host is known, the dearest model of these sets the price. */
const MAJOR_HOSTS = ['anthropic', 'openai', 'google'];

/** The list price in dollars. An unknown model costs as much as its host's dearest. */
export function listPrice(usage: Usage, host?: string): number {
  const { cacheReadTokens = 0, cacheWriteTokens = 0, requests = 1 } = usage;
  const average = {
    input_tokens: Math.max(usage.inputTokens, cacheReadTokens + cacheWriteTokens) / requests,
    output_tokens: usage.outputTokens / requests,
    cache_read_tokens: Math.floor(cacheReadTokens / requests),
    cache_write_tokens: Math.floor(cacheWriteTokens / requests),
  };
  const known = lookUp(average, usage.model ?? '', host);
  return (known?.total_price ?? dearest(average, host)) * requests;
}

export function contextWindow(model: string, host?: string): number | undefined {
  return lookUp({}, model, host)?.model.context_window;
}

function lookUp(tokens: Tokens, model: string, providerId?: string): PriceCalculation | null {
  const bare = model.slice(model.lastIndexOf('/') + 1);
  return (
    calcPrice(tokens, model, { providerId }) ??
    calcPrice(tokens, bare, { providerId }) ??
    calcPrice(tokens, bare)
  );
}

/**
 * Agents run on models that cache prompts. Counting the retired and the "pro" models too would put
 * every new model at ten times any rate that it could have.
 */
function dearest(tokens: Tokens, host?: string): number {
  const hosts = host && findProvider({ providerId: host }) ? [host] : MAJOR_HOSTS;
  const prices = hosts.flatMap((providerId) =>
    (findProvider({ providerId })?.models ?? []).flatMap(
      ({ id }) => calcPrice(tokens, id, { providerId }) ?? [],
    ),
  );
  const current = prices.filter(
    (one) => one.model.context_window && one.model_price.cache_read_mtok,
  );
  return Math.max(...(current.length > 0 ? current : prices).map((one) => one.total_price));
}
