import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { duration } from '../../../text/format.js';
import { groupBy, uniqueBy } from '../../../values/groups.js';
import { unique } from '../../../values/lists.js';
import type { Overview } from '../../data/overview.js';
import type { Step } from '../../data/steps.js';
import { useFirst } from '../parts/fold.js';
import { iterationName, percent } from '../parts/format.js';
import { Section } from '../parts/section.js';
import { toneOf } from '../parts/status.js';

const FIRST_LANES = 24;

/** A lane for each node, along the run's working time. The iterations below offer the same by keyboard. */
export function Timeline(props: { run: Overview; onPick: (step: Step) => void }): VNode | null {
  const { run, onPick } = props;
  const { steps, workedMs } = run;
  const [lanes, more] = useFirst(
    useMemo(() => lanesOf(run), [steps]),
    FIRST_LANES,
    'nodes',
  );
  if (steps.length === 0) return null;
  const starts = uniqueBy(steps, (step) => step.iteration);
  const span = (from: number, to = workedMs): Record<string, string> => ({
    left: percent(from, workedMs),
    width: percent(to - from, workedMs),
  });
  return (
    <Section title="Timeline" note={`${duration(workedMs)} of working time`}>
      <div class="timeline">
        <div class="bands" aria-hidden="true">
          {starts.map(({ iteration, startedMs }, at) => (
            <div key={iteration} style={span(startedMs, starts[at + 1]?.startedMs)}>
              <span class="long">{iterationName(iteration)}</span>
              <span class="short">{iteration}</span>
            </div>
          ))}
        </div>
        {lanes.map(([lane, own]) => (
          <div key={lane} class="lane">
            <span title={lane}>{lane}</span>
            <div>
              {own.map((step) => (
                <button
                  key={step.id}
                  type="button"
                  tabIndex={-1}
                  class={step.status === 'pass' && !step.judged ? 'work' : toneOf(step.status)}
                  style={span(step.startedMs, step.endedMs)}
                  title={`${lane}, iteration ${step.iteration}: ${step.status}`}
                  onClick={() => onPick(step)}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
      {more}
    </Section>
  );
}

/** In the graph's order, unless some must wait behind a button: then those that failed go first. */
function lanesOf({ nodes, steps }: Overview): [string, Step[]][] {
  const groups = groupBy(steps, (step) => step.lane);
  const names = unique([...nodes.map(({ id }) => id), ...groups.keys()]);
  const lanes = names.map((name): [string, Step[]] => [name, groups.get(name) ?? []]);
  const rank = ([, own]: [string, Step[]]): number => Number(!own.some(({ failure }) => failure));
  return lanes.length > FIRST_LANES ? lanes.sort((a, b) => rank(a) - rank(b)) : lanes;
}
