/** What a provider or its CLI said that a call used. */
export interface Usage {
  /** Where it is known better than from the agent's `model`. */
  model?: string;
  costUsd?: number;
  /** Cached tokens included. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  /** About how many requests this adds up, since one very long request has a higher rate. */
  requests?: number;
}
