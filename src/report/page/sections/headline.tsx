import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dollarsOf } from '../../../engine/call.js';
import { duration, plural, shortHash, usd } from '../../../text/format.js';
import { MINUTE_MS } from '../../../values/time.js';
import type { Overview } from '../../data/overview.js';
import type { NextStep } from '../../next-steps.js';
import { percent } from '../parts/format.js';
import { StatusMark, toneOf } from '../parts/status.js';
import { Sentence, splitFirstLine } from '../parts/text.js';

/** The verdict, why, what to do about it, and how much of each rail it took. */
export function Headline({ run, children }: { run: Overview; children: ComponentChildren }): VNode {
  // A rehearsal proves nothing, and nor does a run that fails its audit, so neither is green.
  const doubts = [
    ...(run.rehearsal ? ['This is a rehearsal with a mock agent. It proves nothing.'] : []),
    ...run.audit.filter(({ holds }) => !holds).map(({ text }) => text),
  ];
  const status = run.status === 'verified' && doubts.length > 0 ? 'gap' : run.status;
  return (
    <section class={`card headline ${toneOf(status)}`} aria-label="Verdict">
      <div class="verdict">
        <h1 aria-live="polite">
          <StatusMark status={status} />
          <span class="status">{run.status}</span> <span class="name">{run.name}</span>
        </h1>
        <p class="goal">
          <Sentence text={splitFirstLine(run.goal)[0]} />
        </p>
        {doubts.map((doubt) => (
          <p key={doubt} class="callout warn">
            {doubt}
          </p>
        ))}
        <p class="reason">
          <Sentence text={run.reason} />
        </p>
        {children}
      </div>
      <Gauges run={run} />
    </section>
  );
}

function Gauges({ run }: { run: Overview }): VNode {
  const { maxIterations, maxCostUsd, maxWallMinutes } = run.rails;
  const maxMs = maxWallMinutes === undefined ? undefined : maxWallMinutes * MINUTE_MS;
  return (
    <dl class="gauges">
      <Gauge name="Iterations" used={run.iterations} limit={maxIterations} format={String} />
      <Gauge name="Spend" used={dollarsOf(run)} limit={maxCostUsd} format={usd} />
      <Gauge name="Working time" used={run.workedMs} limit={maxMs} format={roundDuration} />
      <div>
        <dt>{run.status === 'verified' ? 'Sealed tree' : 'Tree, not sealed'}</dt>
        <dd>
          <b class="hash">{shortHash(run.tree)}</b>
          {run.status !== 'running' && (
            <small>{plural(run.filesChanged.length, 'file')} changed</small>
          )}
        </dd>
      </div>
    </dl>
  );
}

/** `10m` and not `10m 0s`, since a limit is nearly always whole. */
const roundDuration = (ms: number): string => duration(ms).replace(/ 0[sm]$/, '');

interface GaugeProps {
  name: string;
  used: number;
  limit: number | undefined;
  format: (value: number) => string;
}

function Gauge({ name, used, limit, format }: GaugeProps): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <b>{format(used)}</b>
        {limit === undefined ? (
          <small>no limit</small>
        ) : (
          <>
            <span class="quiet"> of {format(limit)}</span>
            <span class={used >= limit ? 'meter full' : 'meter'}>
              <i style={{ width: percent(used, limit) }} />
            </span>
          </>
        )}
      </dd>
    </div>
  );
}

export function NextCommands({ steps }: { steps: NextStep[] }): VNode {
  const [copied, setCopied] = useState<string>();
  const copy = (command: string): void =>
    void navigator.clipboard.writeText(command).then(() => setCopied(command));
  return (
    <>
      {steps.map(({ purpose, command }) => (
        <div key={command} class="command">
          <span class="quiet">{purpose}</span>
          <code class="grow">{command}</code>
          <button type="button" aria-label={`Copy: ${command}`} onClick={() => copy(command)}>
            {copied === command ? 'Copied' : 'Copy'}
          </button>
        </div>
      ))}
    </>
  );
}
