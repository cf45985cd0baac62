import type { VNode } from 'preact';
import { dollarsOf } from '../../../engine/call.js';
import { usd } from '../../../text/format.js';
import type { Overview } from '../../data/overview.js';
import { percent } from '../parts/format.js';
import { Section } from '../parts/section.js';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export function Spend({ run }: { run: Overview }): VNode {
  const cap = run.rails.maxCostUsd;
  return (
    <Section title="Spend by agent" note={`cap ${usd(cap)}`}>
      {run.spend.length === 0 && <p class="quiet">No agent has reported any spend.</p>}
      <ul class="spend">
        {run.spend.map((spend) => {
          const { agent, model, tokens, costUsd, estimatedCostUsd } = spend;
          const facts = [
            model,
            `${compact.format(tokens)} tokens`,
            estimatedCostUsd > 0 && `${usd(estimatedCostUsd)} estimated`,
          ];
          return (
            <li key={`${agent} ${model ?? ''}`}>
              <b>{agent}</b>
              <span class="quiet grow">{facts.filter(Boolean).join(' · ')}</span>
              <b>{usd(dollarsOf(spend))}</b>
              <span class="meter">
                <i style={{ width: percent(costUsd, cap) }} />
                <i class="estimated" style={{ width: percent(estimatedCostUsd, cap) }} />
              </span>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
