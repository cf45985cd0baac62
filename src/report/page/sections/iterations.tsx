import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { errorMessage } from '../../../errors/system.js';
import { duration, plural, shortList, usd } from '../../../text/format.js';
import { groupBy } from '../../../values/groups.js';
import { sumOf } from '../../../values/lists.js';
import type { IterationDetail } from '../../data/iteration.js';
import type { Overview } from '../../data/overview.js';
import type { Step } from '../../data/steps.js';
import { Diff } from '../parts/diff.js';
import { Fold } from '../parts/fold.js';
import { iterationName } from '../parts/format.js';
import { Section } from '../parts/section.js';
import { StatusMark } from '../parts/status.js';
import { Sentence } from '../parts/text.js';
import { StepRow } from './step-row.js';

export type LoadIteration = (iteration: number) => Promise<IterationDetail>;

interface Props {
  run: Overview;
  picked: { step: Step } | undefined;
  load: LoadIteration;
}

export function Iterations(props: Props): VNode | null {
  const { run, picked } = props;
  const groups = useMemo(() => [...groupBy(run.steps, (step) => step.iteration)], [run.steps]);
  if (groups.length === 0) return null;
  return (
    <Section title="Iterations" note={run.replans > 0 ? plural(run.replans, 're-plan') : undefined}>
      {groups.map(([iteration, steps], at) => {
        const isLast = at === groups.length - 1;
        return (
          <Fold
            key={iteration}
            class="iteration"
            summary={<Summary {...{ run, iteration, steps, isLast }} />}
            startsOpen={isLast}
            openFor={picked?.step.iteration === iteration ? picked : undefined}
          >
            <Content {...props} iteration={iteration} steps={steps} />
          </Fold>
        );
      })}
    </Section>
  );
}

interface OneIteration {
  run: Overview;
  iteration: number;
  steps: Step[];
}

function Summary({ run, iteration, steps, isLast }: OneIteration & { isLast: boolean }): VNode {
  const failures = steps.flatMap(({ failure }) => failure ?? []);
  const endedMs = Math.max(...steps.map((step) => step.endedMs ?? run.workedMs));
  return (
    <>
      <StatusMark status={isLast ? run.status : 'fail'} />
      <b>{iterationName(iteration)}</b>
      <span class="gist">
        <Sentence text={shortList(failures, 1)} />
      </span>
      <span class="figure">{duration(endedMs - (steps[0]?.startedMs ?? 0))}</span>
      <span class="figure">{usd(sumOf(steps, ({ costUsd }) => costUsd))}</span>
    </>
  );
}

function Content({ run, iteration, steps, picked, load }: Props & OneIteration): VNode {
  const [detail, setDetail] = useState<IterationDetail>();
  const [problem, setProblem] = useState<string>();
  // Only the iteration in progress can change.
  const version = iteration >= run.iterations ? run.updatedAt : '';
  useEffect(() => {
    let isWanted = true;
    load(iteration).then(
      (loaded) => isWanted && setDetail(loaded),
      (error: unknown) => setProblem(errorMessage(error)),
    );
    return () => (isWanted = false);
  }, [iteration, version]);

  if (!detail) return <p class="quiet">{problem ?? 'Loading…'}</p>;
  const details = new Map(detail.steps.map((step) => [step.id, step]));
  return (
    <div class="steps">
      {steps.map((step) => (
        <StepRow
          key={step.id}
          step={step}
          detail={details.get(step.id)}
          workedMs={run.workedMs}
          pick={picked?.step.id === step.id ? picked : undefined}
        />
      ))}
      {detail.diff !== '' && (
        <Fold class="text" summary="What this iteration changed">
          <Diff text={detail.diff} />
        </Fold>
      )}
    </div>
  );
}
