export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}
