import type { Ending } from '../../engine/endings.js';
import type { LedgerEvent } from '../../engine/events.js';
import { Refusal } from '../../errors/refusal.js';
import type { Commit } from '../../github/checkout/commit.js';
import type { JobContext } from '../../github/context.js';
import { Outbox, type CommitSource } from '../../github/delivery/outbox.js';
import { sealedEnding } from '../../github/delivery/own-push.js';
import { routeFor, ship } from '../../github/delivery/shipping.js';
import { awaitsDelivery, type Report } from '../../github/publish/report.js';
import type { Evidence } from '../../github/evidence/evidence.js';
import { readLedger } from '../../ledger/ledger.js';
import type { RunView } from '../../report/view.js';
import { viewIn } from '../../run/store/read.js';
import { MAX_SUMMARY_BYTES } from '../command.js';
import type { Settings } from '../settings.js';
import type { Handover } from './result.js';

interface Publisher {
  context: JobContext;
  settings: Settings;
  source: CommitSource;
  label: string;
}

/** What the other job's claims are checked against. */
interface Audit {
  outbox: Outbox;
  /** The commit that it says it started from. */
  checkedOut: Commit;
  ledgerKey?: string;
}

const mismatch = (what: string): Refusal =>
  new Refusal(
    'evidence-mismatch',
    `The evidence does not match the loop job's result: ${what}. Nothing was delivered. Run both jobs again, with the same \`ledger-key\`.`,
  );

/** Checks another job's evidence against its result, and delivers the change if that holds. */
export async function reportFromEvidence(
  publisher: Publisher,
  handover: Handover,
  evidence: Evidence,
): Promise<Report> {
  const { context, settings, source, label } = publisher;
  const { ledgerHead, sealScope = '', checkout: parent = '' } = handover;
  if (ledgerHead === undefined && handover.status !== 'verified') {
    return { ending: endingIn(handover), coversCommit: false };
  }
  // Otherwise that job could have any commit called verified.
  if (![context.headSha, context.sha].includes(parent)) {
    throw new Refusal(
      'evidence-mismatch',
      "The loop's job checked out another commit than this event's. Check out the pull request's head by its SHA.",
    );
  }

  const report = await Outbox.use(context, source, settings.token, async (outbox) => {
    const audit = {
      outbox,
      checkedOut: await outbox.obtain(parent),
      ledgerKey: settings.ledgerKey,
    };
    return ledgerHead === undefined
      ? reportOfSeal(audit, await outbox.obtain(context.headSha), sealScope)
      : reportOfRun(audit, handover, evidence);
  });

  if (!awaitsDelivery(report)) return report;
  const route = routeFor(settings.deliver, context, { isTestMerge: parent !== context.headSha });
  if (!route) return report;
  const shipment = { ...report, route, label, sealScope, parent, patch: evidence.patch };
  return { ...report, delivery: await ship(context, source, settings, shipment) };
}

const endingIn = ({ status, cause, reason }: Handover): Ending => ({ status, cause, reason });

/** That job ran nothing, because the head is a commit that loopseal sealed. */
function reportOfSeal({ checkedOut, ledgerKey }: Audit, head: Commit, sealScope: string): Report {
  const ending = sealedEnding(head, sealScope, ledgerKey);
  if (!ending) throw mismatch('the commit carries no valid seal');
  return { ending, coversCommit: head.tree === checkedOut.tree };
}

async function reportOfRun(
  { outbox, checkedOut, ledgerKey }: Audit,
  handover: Handover,
  evidence: Evidence,
): Promise<Report> {
  const view = checkedView(handover, evidence, ledgerKey);
  if ((await outbox.patched(checkedOut.tree, evidence.patch)) !== view.tree) {
    throw mismatch("the patch does not make the run's tree");
  }
  return {
    ending: endingIn(handover),
    view,
    diff: await outbox.diff(checkedOut.tree, view.tree, { maxBytes: MAX_SUMMARY_BYTES }),
    artifact: handover.artifact,
    ledgerHead: handover.ledgerHead,
    coversCommit: checkedOut.tree === view.tree,
  };
}

function checkedView(
  { status, tree, ledgerHead }: Handover,
  { run }: Evidence,
  key: string | undefined,
): RunView {
  const { records, head, broken } = readLedger<LedgerEvent>(run.ledgerFile, key);
  if (broken !== undefined || head.hash !== ledgerHead) {
    throw mismatch('its ledger is another, or has been altered');
  }
  const view = viewIn(run, records, false);
  if (view.tree !== tree) throw mismatch('its run ended on another tree');
  // A job that could call no agent gives an error beside the verdict of its testers.
  if (view.status !== status && status !== 'error') {
    throw mismatch(`its run is ${view.status}, not ${status}`);
  }
  return view;
}
