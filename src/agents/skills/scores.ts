export interface SkillScore {
  name: string;
  runs: number;
  verified: number;
  /** The share of those runs that were verified; null while there are too few to rank. */
  rate: number | null;
}

/** One finished run. */
export interface SkillUse {
  skills: readonly string[];
  verified: boolean;
}

export const MIN_RANKED_RUNS = 3;

/** How often the runs that used each skill were verified. The best come first, the unranked last. */
export function scoreSkills(installed: readonly string[], runs: readonly SkillUse[]): SkillScore[] {
  const names = new Set([...installed, ...runs.flatMap((run) => run.skills)]);
  const scores = [...names].map((name) => {
    const used = runs.filter((run) => run.skills.includes(name));
    const verified = used.filter((run) => run.verified).length;
    const rate = used.length >= MIN_RANKED_RUNS ? verified / used.length : null;
    return { name, runs: used.length, verified, rate };
  });
  return scores.sort(
    (a, b) => (b.rate ?? -1) - (a.rate ?? -1) || b.runs - a.runs || a.name.localeCompare(b.name),
  );
}
