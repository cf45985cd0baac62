import { InvalidArgumentError } from 'commander';

/** A parser for commander that accepts whole numbers from `least` up. */
export function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

export function positiveNumber(value: string): number {
  if (Number.isFinite(Number(value)) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError('Give a number above 0, such as 2.5.');
}

/** A parser for a flag that may be given many times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
