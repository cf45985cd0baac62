import { posix } from 'node:path';
import { errorMessage } from '../../errors/system.js';
import { oneLine } from '../../text/truncate.js';
import { pathName, quoted, type Flaw } from '../document/problem.js';
import type { WrittenLoop, WrittenTrigger } from '../written.js';
import { globFlaws } from './globs.js';

/** What the schema cannot say about `preflight`, `ledger` and `triggers`. */
export async function settingFlaws(written: WrittenLoop): Promise<Flaw[]> {
  const ofTriggers = await Promise.all((written.triggers ?? []).map(triggerFlaws));
  return [...preflightFlaws(written), ...ledgerFlaws(written), ...ofTriggers.flat()];
}

async function triggerFlaws(trigger: WrittenTrigger, index: number): Promise<Flaw[]> {
  if (typeof trigger === 'string') return [];
  if ('cron' in trigger) return cronFlaws(trigger.cron, index);
  const globs = 'file_change' in trigger ? trigger.file_change : [];
  return globFlaws(['triggers', index, 'file_change'], globs);
}

function preflightFlaws({ preflight = [] }: WrittenLoop): Flaw[] {
  return preflight.flatMap(({ done, run }, index) => {
    if ((done === undefined) !== (run === undefined)) return [];
    return {
      path: ['preflight', index],
      message: `${pathName(['preflight', index])} needs exactly one of "done" and "run".`,
      fix: 'Use `done: false` for what a person ticks off, or `run:` for a command that checks it.',
    };
  });
}

function ledgerFlaws({ ledger }: WrittenLoop): Flaw[] {
  if (typeof ledger !== 'string') return [];
  const [top] = posix.normalize(ledger).split('/');
  if (!posix.isAbsolute(ledger) && top !== '..' && top !== '.git') return [];
  const message = `The ledger is meant to be committed, but ${quoted(ledger)} is outside the project.`;
  return [{ path: ['ledger'], message, fix: 'Give a path such as .loopseal/ledger.jsonl.' }];
}

async function cronFlaws(expression: string, index: number): Promise<Flaw[]> {
  const flaw = (why: string): Flaw[] => [
    {
      path: ['triggers', index, 'cron'],
      message: `${quoted(expression)} is not a cron schedule: ${why}.`,
      fix: 'Give minute, hour, day, month and weekday, such as "0 3 * * *".',
    },
  ];
  if (expression.trim().split(/\s+/).length !== 5) return flaw('it needs five fields');
  const { nextCronTime } = await import('../cron.js');
  try {
    return nextCronTime(expression, Date.now()) < Infinity ? [] : flaw('it never comes');
  } catch (error) {
    return flaw(oneLine(errorMessage(error).replace(/^CronPattern: |\.$/g, '')));
  }
}
