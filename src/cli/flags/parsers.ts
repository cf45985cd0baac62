// Turn a flag's text into its value. Commander puts the flag's name in front of each complaint.
import { InvalidArgumentError } from 'commander';
import { DAY_MS, HOUR_MS } from '../../values/time.js';

const HIGHEST_PORT = 65_535;

export function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    const number = Number(value);
    if (/^\d+$/.test(value) && Number.isSafeInteger(number) && number >= least) return number;
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

export function positiveNumber(value: string): number {
  if (Number.isFinite(Number(value)) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError('Give a number above 0, such as 2.5.');
}

export function portNumber(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= HIGHEST_PORT) return Number(value);
  throw new InvalidArgumentError(`Give a port up to ${HIGHEST_PORT}, or 0 for any free one.`);
}

/** `7d` or `12h`. A bare number is days. */
export function ageInMs(value: string): number {
  const [, count, unit] = /^(\d+)([dh])?$/.exec(value) ?? [];
  if (count === undefined) throw new InvalidArgumentError('Give days or hours, such as 7d or 12h.');
  return Number(count) * (unit === 'h' ? HOUR_MS : DAY_MS);
}

/** For a flag that may be given many times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
