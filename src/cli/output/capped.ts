interface Counts {
  total: number;
  shown: number;
  omitted: number;
}

/** The last `limit` items, and how many that leaves out. */
export function lastOf<T>(all: readonly T[], limit = Infinity): { items: T[]; counts: Counts } {
  const items = all.slice(Math.max(0, all.length - limit));
  return {
    items,
    counts: { total: all.length, shown: items.length, omitted: all.length - items.length },
  };
}

export function omissionNote({ total, shown, omitted }: Counts): string[] {
  return omitted > 0
    ? [`The last ${shown} of ${total}; ${omitted} omitted. Raise --limit to see more.`]
    : [];
}
