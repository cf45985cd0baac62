/** The first items whose sizes add up to no more than `limit`. */
export function takeWithin<T>(
  items: readonly T[],
  limit: number,
  sizeOf: (item: T) => number,
): T[] {
  let total = 0;
  const firstOver = items.findIndex((item) => {
    total += sizeOf(item);
    return total > limit;
  });
  return firstOver < 0 ? [...items] : items.slice(0, firstOver);
}
