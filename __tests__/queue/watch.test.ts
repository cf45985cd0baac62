import { expect, test } from '@jest/globals';
import { nextCronTime } from '../../src/queue/time.js';
import { nextFiring } from '../../src/queue/watch/triggers.js';

const lookout = (signal: AbortSignal) => ({ cwd: '.', stateDir: '.', logs: [], signal });

test('cron is in UTC', () => {
  const next = nextCronTime('30 3 * * 1', Date.parse('2026-03-07T23:00:00-08:00'));
  expect(new Date(next).toISOString()).toBe('2026-03-09T03:30:00.000Z');
});

test('a time that came during the last run fires once that has ended', async () => {
  const last = { startedAt: Date.now() - 61_000, endedAt: Date.now() };
  const triggers = [{ kind: 'cron', expression: '* * * * *' } as const];
  expect(await nextFiring(triggers, last, lookout(new AbortController().signal))).toBe(
    'cron "* * * * *" (UTC)',
  );
});

test('a wait that is longer than a timer can hold does not fire early', async () => {
  const last = { startedAt: Date.now(), endedAt: Date.now() };
  const triggers = [{ kind: 'interval', seconds: 90 * 86_400 } as const];
  expect(await nextFiring(triggers, last, lookout(AbortSignal.timeout(50)))).toBeUndefined();
});
