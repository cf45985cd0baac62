import { setSecret } from '@actions/core';
import type { DeliveryMode, ShippingTerms } from '../github/delivery/shipping.js';
import { choiceInput, flagInput, numberInput, textInput } from './inputs.js';

/** The inputs that say how a run is kept, reported and delivered. */
export interface Settings extends ShippingTerms {
  token: string;
  surfaces: { check: boolean; comment: boolean };
  checkpoint: boolean;
  artifact: boolean;
  deliver: DeliveryMode;
  autoApprove: boolean;
  fresh: boolean;
  maxWaves?: number;
  prBudgetUsd?: number;
}

/** Reads them all at once, so that a bad one is refused before anything is spent. */
export function readSettings(): Settings {
  const token = textInput('github-token') ?? '';
  const pushToken = textInput('push-token') ?? token;
  const ledgerKey = textInput('ledger-key');
  for (const secret of new Set([token, pushToken, ledgerKey])) if (secret) setSecret(secret);
  return {
    token,
    pushToken,
    surfaces: {
      check: flagInput('check', true) && token !== '',
      comment: flagInput('comment', true) && token !== '',
    },
    checkpoint: flagInput('checkpoint', true),
    artifact: flagInput('artifact', true),
    deliver: choiceInput('deliver', ['patch', 'push', 'pull-request']),
    commitMessage: textInput('commit-message'),
    sign: flagInput('sign-commits'),
    ledgerKey,
    autoApprove: flagInput('auto-approve'),
    fresh: flagInput('fresh'),
    maxWaves: numberInput('max-waves', { whole: true }),
    prBudgetUsd: numberInput('pr-budget-usd'),
  };
}

/** A run of the testers alone is not worth a comment. */
export function surfacesFor({ surfaces }: Settings, testersOnly = false): Settings['surfaces'] {
  return testersOnly ? { ...surfaces, comment: false } : surfaces;
}
