import { plainText } from '../../text/plain.js';
import { unique } from '../../values/lists.js';
import { closingText } from '../closing.js';
import { iterationDetail } from '../data/iteration.js';
import { overviewOf, type Additions } from '../data/overview.js';
import type { ReportSources } from '../data/sources.js';
import { htmlDocument } from './document.js';

/** A whole run as one page that needs no server and no network. */
export async function reportHtml(sources: ReportSources, additions?: Additions): Promise<string> {
  const { view } = sources;
  const data = new Map<string, unknown>([['data-overview', await overviewOf(sources, additions)]]);
  // The last comes first, since it is the one that starts open.
  for (const iteration of unique(view.turns.map((turn) => turn.iteration)).reverse()) {
    data.set(`data-iteration-${iteration}`, await iterationDetail(sources, iteration));
  }
  return htmlDocument({
    bundle: 'report',
    title: `${view.name}: ${view.status}`,
    fallback: plainText(closingText(view)),
    data,
  });
}
