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

/** A call's share of the budget. */
export interface Grant {
  agent: string;
  /** Charged if the call dies without reporting its usage. */
  reservationUsd: number;
  /** What the call is told that it may spend. */
  allowanceUsd: number;
  /** What no other call may count on while this one is in flight. */
  heldUsd: number;
}

export const dollarsOf = (spend: Pick<Spend, 'costUsd' | 'estimatedCostUsd'>): number =>
  spend.costUsd + spend.estimatedCostUsd;
