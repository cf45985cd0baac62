/** What some use of a model cost. */
export interface Spend {
  /** The agent that served the call. */
  agent: string;
  model?: string;
  /** As the provider or its CLI reported it. */
  costUsd: number;
  /** Worked out from tokens, or a reservation charged for a call that reported nothing. */
  estimatedCostUsd: number;
  /** Cached tokens included. */
  inputTokens: number;
  outputTokens: number;
}

/** A sign of life from a running node. It is shown, never stored. */
export interface Activity {
  /** A tool call, an agent's text, or a line of a command's output. */
  kind: 'tool' | 'text' | 'output';
  text: string;
}

/** How an agent's calls are held to the budget: it is free, stops itself, or needs a reservation. */
export type Metering = 'free' | 'enforced' | 'reserved';
