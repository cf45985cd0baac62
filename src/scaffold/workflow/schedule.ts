import { Refusal } from '../../errors/refusal.js';
import type { Loop } from '../../loopfile/loop.js';
import { duration } from '../../text/format.js';

const GITHUB_LEAST_MINUTES = 5;
/** GitHub drops scheduled runs most often on the hour. */
const OFF_PEAK_MINUTE = 17;

/** The loop's `cron` and `interval` triggers as cron expressions. */
export function schedulesOf({ triggers }: Loop, leastMinutes = GITHUB_LEAST_MINUTES): string[] {
  return triggers.flatMap((trigger) => {
    if (trigger.kind === 'cron') return trigger.expression;
    return trigger.kind === 'interval' ? cronEvery(trigger.seconds, leastMinutes) : [];
  });
}

function cronEvery(seconds: number, leastMinutes: number): string {
  const [minutes, hours] = [seconds / 60, seconds / 3600];
  const divides = (part: number, whole: number): boolean =>
    Number.isInteger(part) && part < whole && whole % part === 0;
  if (minutes >= leastMinutes && divides(minutes, 60)) return `*/${minutes} * * * *`;
  if (divides(hours, 24)) return `${OFF_PEAK_MINUTE} */${hours} * * *`;
  if (hours === 24) return `${OFF_PEAK_MINUTE} 2 * * *`;
  if (hours === 7 * 24) return `${OFF_PEAK_MINUTE} 2 * * 1`;
  throw new Refusal(
    'unschedulable',
    `A schedule cannot fire every ${duration(seconds * 1000)}. Use ${leastMinutes} minutes or more that divide an hour or a day, or 7d, or a \`cron\` trigger. \`loopseal watch\` keeps any interval.`,
  );
}
