import type { LedgerEvent } from '../../engine/events.js';
import { Refusal } from '../../errors/refusal.js';

import type { JobContext } from '../../github/context.js';
import { Outbox, type Source } from '../../github/delivery/outbox.js';
import { awaitsDelivery, type Report } from '../../github/publish/report.js';
import { routeFor, ship } from '../../github/publish/shipping.js';
import type { Evidence } from '../../github/session/evidence.js';
import { sealedEnding } from '../../github/session/own-push.js';
import { readLedger } from '../../ledger/ledger.js';
import type { RunView } from '../../report/view.js';
import { viewIn } from '../../run/store/read.js';
import { MAX_SUMMARY_BYTES } from '../command.js';
import type { Settings } from '../settings.js';

import type { Handover } from './result.js';

interface Publisher {
  context: JobContext;
  settings: Settings;
  checkout: Source;
  label: string;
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
  const { context, settings, checkout, label } = publisher;
  const {
    status,
    cause,
    reason,
    ledgerHead,
    artifact,
    sealScope = '',
    checkout: sha = '',
  } = handover;
  const ending = { status, cause, reason };
  if (ledgerHead === undefined && status !== 'verified') return { ending, coversCommit: false };
  // Otherwise that job could have any commit called verified.
  if (![context.headSha, context.sha].includes(sha)) {
    throw new Refusal(
      'evidence-mismatch',
      "The loop's job checked out another commit than this event's. Check out the pull request's head by its SHA.",
    );
  }

  const report = await Outbox.use(
    context,
    checkout,
    settings.token,
    async (outbox): Promise<Report> => {
      const commit = await outbox.obtain(sha);
      if (ledgerHead === undefined) {
        const pushed = await outbox.obtain(context.headSha);
        const sealed = sealedEnding(pushed, sealScope, settings.ledgerKey);
        if (!sealed) throw mismatch('the commit carries no valid seal');
        return { ending: sealed, coversCommit: pushed.tree === commit.tree };
      }
      const view = checkedView(handover, evidence, settings.ledgerKey);
      if ((await outbox.patched(commit.tree, evidence.patch)) !== view.tree) {
        throw mismatch("the patch does not make the run's tree");
      }
      const diff = await outbox.diff(commit.tree, view.tree, { maxBytes: MAX_SUMMARY_BYTES });
      return { ending, view, diff, artifact, ledgerHead, coversCommit: commit.tree === view.tree };
    },
  );

  if (!awaitsDelivery(report)) return report;
  const route = routeFor(settings.deliver, context, { isTestMerge: sha !== context.headSha });
  const shipment = route && {
    ...report,
    route,
    label,
    sealScope,
    patch: evidence.patch,
    parent: sha,
  };
  return { ...report, delivery: shipment && (await ship(context, checkout, settings, shipment)) };
}

function checkedView(
  { status, tree, ledgerHead }: Handover,
  { run }: Evidence,
  key: string | undefined,
): RunView {
  const { records, head, broken } = readLedger<LedgerEvent>(run.ledgerFile, key);
  if (broken ?? head.hash !== ledgerHead) {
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
