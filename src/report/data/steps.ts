import { plainText } from '../../text/plain.js';
import { oneLine } from '../../text/truncate.js';
import type { Turn } from '../turns.js';

/** A turn as a timeline shows it. */
export interface Step extends Pick<
  Turn,
  'iteration' | 'status' | 'startedMs' | 'endedMs' | 'costUsd'
> {
  /** Its place among the run's turns. */
  id: number;
  /** A node, or the guards. */
  lane: string;
  /** It gave a verdict. For any other step, `pass` only means that it did its job. */
  judged: boolean;
  /** Why it did not pass, on one line. */
  failure?: string;
}

const NOTICEABLE_MS = 1000;

/** The engine's own jobs are left out where they found nothing, undid nothing and took no time. */
export function isWorthShowing(turn: Turn): boolean {
  const { kind, verdicts, undone, startedMs, endedMs = Infinity } = turn;
  if (kind === 'node' || verdicts.length > 0 || undone) return true;
  return turn.status === 'fail' || endedMs - startedMs >= NOTICEABLE_MS;
}

export function stepsOf(turns: readonly Turn[]): Step[] {
  return turns.flatMap((turn, id) => {
    if (!isWorthShowing(turn)) return [];
    const { node, kind, iteration, status, startedMs, endedMs, costUsd } = turn;
    const lane = kind === 'node' || kind === 'merge' ? node : 'guards';
    const verdict = { judged: turn.verdicts.length > 0, failure: failureOf(turn) };
    return { id, lane, iteration, status, startedMs, endedMs, costUsd, ...verdict };
  });
}

function failureOf({ node, status, verdicts, result }: Turn): string | undefined {
  if (status !== 'fail' && status !== 'error') return undefined;
  const objection = verdicts.find((verdict) => verdict.status !== 'pass');
  const evidence = (objection ?? result)?.evidence ?? 'Its change conflicts.';
  // A first line that ends in a colon makes no sense without the next.
  const [why = ''] = evidence.replace(/^(.*:)\s*\n\s*(- )?/, '$1 ').split('\n');
  return oneLine(plainText(`${objection?.node ?? node}: ${why}`));
}
