import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview } from '../../report/data/overview.js';
import { RAISABLE, RAISABLE_RAILS } from '../../report/next-steps.js';
import { Alert } from './alert.js';
import { callApi, useAction } from './api.js';

export function AnswerForm({ runId, request }: { runId: string; request: string }): VNode {
  const [feedback, setFeedback] = useState('');
  const { busy, problem, perform } = useAction();
  const answer = (approved: boolean): void =>
    perform(() => callApi(`runs/${runId}/answer`, { request, approved, feedback }));
  return (
    <div class="controls answer">
      <label class="grow">
        Feedback, to send the work back
        <textarea rows={2} value={feedback} onInput={(e) => setFeedback(e.currentTarget.value)} />
      </label>
      <button type="button" disabled={busy} onClick={() => answer(false)}>
        {feedback.trim() ? 'Reject with feedback' : 'Reject and halt'}
      </button>
      <button type="button" class="primary" disabled={busy} onClick={() => answer(true)}>
        Approve
      </button>
      <Alert text={problem} />
    </div>
  );
}

export function ResumeForm({ run }: { run: Overview }): VNode {
  const { busy, problem, perform } = useAction();
  const [rails, setRails] = useState(run.suggestedRails);
  const offered = RAISABLE_RAILS.filter((rail) =>
    rail === 'replanLimit' ? rail in run.suggestedRails : run.rails[rail] !== undefined,
  );
  const resume = (event: Event): void => {
    event.preventDefault();
    perform(() => callApi(`runs/${run.runId}/resume`, rails));
  };
  return (
    <form class="controls" onSubmit={resume}>
      {offered.map((rail) => (
        <label key={rail}>
          {RAISABLE[rail].label}
          <input
            type="number"
            required
            min={run.rails[rail]}
            step={rail === 'maxCostUsd' || rail === 'maxWallMinutes' ? 'any' : 1}
            defaultValue={run.suggestedRails[rail] ?? run.rails[rail]}
            onInput={(e) => setRails({ ...rails, [rail]: e.currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      <button type="submit" class="primary" disabled={busy}>
        Resume
      </button>
      <Alert text={problem} />
    </form>
  );
}
