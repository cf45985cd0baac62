import type { Turn } from './turns.js';

/** What one agent spent on one model. A fallback, or an agent called as a tool, has its own. */
export interface AgentSpend {
  agent: string;
  model?: string;
  costUsd: number;
  estimatedCostUsd: number;
  tokens: number;
}

/** Without the noise that sums of floats pick up. */
export const roundUsd = (usd: number): number => Number(usd.toFixed(9));

/** In the order in which they first spent. */
export function spendByAgent(turns: readonly Turn[]): AgentSpend[] {
  const totals = new Map<string, AgentSpend>();
  for (const { agent, model, ...spend } of turns.flatMap((turn) => turn.spend)) {
    const key = JSON.stringify([agent, model]);
    const before = totals.get(key);
    totals.set(key, {
      agent,
      model,
      costUsd: roundUsd((before?.costUsd ?? 0) + spend.costUsd),
      estimatedCostUsd: roundUsd((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
      tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
    });
  }
  return [...totals.values()];
}
