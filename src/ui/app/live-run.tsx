import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Overview } from '../../report/data/overview.js';
import { awaitsAnswer, canResume } from '../../report/next-steps.js';
import { RunPage } from '../../report/page/run-page.js';
import { workedUntil } from '../../report/working-time.js';
import { SECOND_MS } from '../../values/time.js';
import { Alert } from './alert.js';
import { callApi, usePolled } from './api.js';
import { AnswerForm, ResumeForm } from './run-forms.js';

export function LiveRun({ runId }: { runId: string }): VNode {
  const path = `runs/${runId}`;
  const { data, problem } = usePolled<Overview>(path);
  const now = useClock(data?.status === 'running' && !problem);
  useEffect(() => {
    if (data) document.title = `${data.name}: ${data.status}`;
    return () => (document.title = 'loopseal');
  }, [data?.status]);
  if (!data) return <Alert text={problem} />;

  const run = { ...data, workedMs: workedUntil(now, data, data.steps) };
  const isAsking = awaitsAnswer(run);
  return (
    <>
      <Alert text={problem} />
      <RunPage
        run={isAsking ? { ...run, reason: 'Waiting for your answer, below.' } : run}
        loadIteration={(iteration) => callApi(`${path}/iterations/${iteration}`)}
        actions={<>{canResume(run) && !isAsking && <ResumeForm key={run.updatedAt} run={run} />}</>}
        answerForm={(request) => <AnswerForm runId={runId} request={request} />}
      />
    </>
  );
}

function useClock(ticking: boolean): number {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = ticking ? setInterval(() => setNow(Date.now()), SECOND_MS) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return now;
}
