import type { VNode } from 'preact';
import { dateAndTime } from '../../report/page/parts/format.js';
import { Section } from '../../report/page/parts/section.js';
import { StatusMark } from '../../report/page/parts/status.js';
import { Sentence } from '../../report/page/parts/text.js';
import { plural, usd } from '../../text/format.js';
import type { Listing, QueueRow } from '../protocol.js';
import { Alert } from './alert.js';
import { usePolled } from './api.js';

export function RunList(): VNode {
  const { data, problem } = usePolled<Listing>('runs');
  return (
    <main>
      <Alert text={problem} />
      {data?.queues.map(({ file, running, updatedAt, items }) => (
        <Section
          key={file}
          title={`Queue ${file}`}
          note={running ? 'running' : dateAndTime(updatedAt)}
        >
          <Rows rows={items} />
        </Section>
      ))}
      {data && (data.runs.length > 0 || data.queues.length === 0) && (
        <Section title="Runs" note={data.cwd}>
          <Rows rows={data.runs} />
          {data.omitted > 0 && <p class="quiet">And {plural(data.omitted, 'older run')}.</p>}
          {data.runs.length === 0 && (
            <p class="quiet">
              Nothing has run here yet. <a href="#/loopfile">Write a loopfile</a>, then start it
              with <code>loopseal run</code>.
            </p>
          )}
        </Section>
      )}
    </main>
  );
}

function Rows({ rows }: { rows: QueueRow['items'] }): VNode {
  return (
    <ul class="runs">
      {rows.map(({ runId, name, status, reason, costUsd, updatedAt }) => (
        <li key={runId ?? name}>
          <StatusMark status={status} />
          <b>{runId ? <a href={`#/runs/${runId}`}>{name}</a> : name}</b>
          <span class="status">{status}</span>
          <span class="gist">
            <Sentence text={reason} />
          </span>
          <span class="figure">{usd(costUsd)}</span>
          {updatedAt && <time class="figure">{dateAndTime(updatedAt)}</time>}
        </li>
      ))}
    </ul>
  );
}
