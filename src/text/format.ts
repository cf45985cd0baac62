export function usd(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)}s`;
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return `${minutes}m ${Math.floor(ms / 1000) % 60}s`;
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** `a, b, c and 4 more`, on one line even if a file's name has a line break in it. */
export function shortList(items: readonly string[], max = 8): string {
  const shown = items.slice(0, max).join(', ').replaceAll('\n', '\\n');
  return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}

export const shortHash = (hash: string): string => hash.slice(0, 12);
