import type { RunView } from '../../report/view.js';
import { fingerprint } from '../../text/digest.js';
import { groupBy } from '../../values/groups.js';
import { unique } from '../../values/lists.js';
import { DAY_MS } from '../../values/time.js';
import { signsIn, type Sign } from './signs.js';

/** A change to a loopfile that a person may want to make. Nothing ever applies it. */
export interface Proposal {
  id: string;
  kind: Sign['kind'];
  loop: string;
  summary: string;
  /** The runs that it rests on, the latest first. */
  runs: string[];
  at: string;
  ageDays: number;
  stale: boolean;
  /** Its trees are in the first of `runs`. */
  edit?: Sign['edit'];
}

const STALE_DAYS = 30;

const idOf = ({ view, summary, edit }: Sign): string =>
  fingerprint(view.name, summary, edit?.to).slice(0, 8);

/** @param views The latest first. */
export function proposalsOf(views: readonly RunView[], nowMs: number): Proposal[] {
  const allSigns = views.flatMap((view) => signsIn(view, views));
  return [...groupBy(allSigns, idOf)].flatMap(([id, signs]) => {
    const [latest] = signs;
    const runs = unique(signs.map(({ view }) => view.runId));
    if (!latest || runs.length < latest.minRuns) return [];
    const { kind, summary, edit, view } = latest;
    const age = Math.max(0, nowMs - Date.parse(view.updatedAt)) / DAY_MS;
    return {
      id,
      kind,
      loop: view.name,
      summary,
      runs,
      at: view.updatedAt,
      ageDays: Math.floor(age),
      stale: age > STALE_DAYS,
      edit,
    };
  });
}
