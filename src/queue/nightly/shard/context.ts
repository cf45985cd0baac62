import type { LedgerEvent } from '../../../engine/events.js';
import type { Api } from '../../../github/api/client.js';
import type { Checkout } from '../../../github/checkout/checkout.js';
import type { JobContext } from '../../../github/context.js';
import type { RunView } from '../../../report/view.js';
import type { Repository } from '../../../workspace/repository.js';

/** What a job lends to the items that it runs. */
export interface ShardContext {
  context: JobContext;
  checkout: Checkout;
  repository: Repository;
  api: Api;
  /** With the token that may push. */
  pushApi: Api;
  signal: AbortSignal;

  /** The action's inputs. */
  autoApprove: boolean;
  checkpoint: boolean;
  artifact: boolean;
  sign: boolean;
  ledgerKey?: string;

  onEvent: (id: string, event: LedgerEvent) => void;
  onRun: (id: string, view: RunView) => void;
  warn: (text: string) => void;
}
