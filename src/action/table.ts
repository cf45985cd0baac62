import type { ActionCommand } from './command.js';

/** Only the command that was asked for is loaded. */
export const COMMANDS = {
  run: () => import('./commands/run.js'),
  check: () => import('./commands/check.js'),
  validate: () => import('./commands/validate.js'),
  scan: () => import('./commands/scan.js'),
  respond: () => import('./commands/respond.js'),
  publish: () => import('./commands/publish.js'),
  'queue-plan': () => import('./commands/queue-plan.js'),
  queue: () => import('./commands/queue.js'),
  triage: () => import('./commands/triage.js'),
} satisfies Record<string, () => Promise<{ default: ActionCommand }>>;

export type CommandName = keyof typeof COMMANDS;
