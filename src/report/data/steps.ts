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
}

export const GUARDS_LANE = '(guards)';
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
    const lane = kind === 'node' || kind === 'merge' ? node : GUARDS_LANE;
    return { id, lane, iteration, status, startedMs, endedMs, costUsd };
  });
}
