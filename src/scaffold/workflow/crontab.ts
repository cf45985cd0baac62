import { quote } from 'shell-quote';
import { Refusal } from '../../errors/refusal.js';
import type { Loop } from '../../loopfile/loop.js';
import { schedulesOf } from './schedule.js';

export interface LocalCommand {
  cwd: string;
  /** Cron's own PATH holds no agent and no toolchain. */
  path: string;
  argv: string[];
}

/** A line of a crontab for each of the loop's schedules. */
export function crontabLines(loop: Loop, { cwd, path, argv }: LocalCommand): string[] {
  const schedules = schedulesOf(loop, 1);
  if (schedules.length === 0) {
    throw new Refusal(
      'no-schedule',
      `${loop.name} has no schedule. Give it one, such as \`triggers: [{ cron: '17 2 * * *' }]\`.`,
    );
  }
  // To cron, a bare % ends the command.
  const command = `cd ${quote([cwd])} && PATH=${quote([path])} ${quote(argv)}`.replaceAll(
    '%',
    '\\%',
  );
  return schedules.map((schedule) => `${schedule} ${command}`);
}
