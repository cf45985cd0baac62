// Importing this module loads croner. Import it lazily, for loops that have a schedule.
import { Cron } from 'croner';

/** As GitHub reads a schedule: in UTC, and with `20/15` for every 15 from 20 on. */
const OPTIONS = { utcOffset: 0, sloppyRanges: true };

/** Infinity for a time that never comes. Throws on an invalid expression. */
export function nextCronTime(expression: string, after: number): number {
  return new Cron(expression.trim(), OPTIONS).nextRun(new Date(after))?.getTime() ?? Infinity;
}
