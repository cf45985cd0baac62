import type { VNode } from 'preact';
import type { Overview } from '../../data/overview.js';
import { dateAndTime } from '../parts/format.js';
import { Section } from '../parts/section.js';
import { StatusMark } from '../parts/status.js';
import { Prose } from '../parts/text.js';

export function Provenance({ run }: { run: Overview }): VNode {
  return (
    <Section title="Record">
      <dl class="record">
        <dt>Goal</dt>
        <dd>
          <Prose text={run.goal} />
        </dd>
        <dt>Run</dt>
        <dd>
          <span class="hash">{run.runId}</span>, started {dateAndTime(run.startedAt)}
        </dd>
        <dt>Starting tree</dt>
        <dd class="hash">{run.baseTree}</dd>
        <dt>{run.status === 'verified' ? 'Sealed tree' : 'Last tree'}</dt>
        <dd class="hash">{run.tree}</dd>
        {run.audit.length > 0 && <dt>When this was written</dt>}
        {run.audit.map(({ holds, text }) => (
          <dd key={text} class="marked">
            <StatusMark status={holds ? 'pass' : 'fail'} />
            {text}
          </dd>
        ))}
      </dl>
    </Section>
  );
}
