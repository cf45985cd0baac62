// Measures the bundle against its targets. Arguments choose among the groups in figures.ts.
import { rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { GROUPS } from './figures.js';
import { ROOT, type Figure } from './measure.js';

const misses = ({ figure, target = Infinity }: Figure) => figure > target;

function show(result: Figure): string {
  const { work, measured, floor, unit, figure, target } = result;
  const amounts =
    floor === undefined
      ? unit
      : `times (${Math.round(measured)} ${unit} to ${Math.round(floor)} ${unit})`;
  return `${misses(result) ? 'MISS' : 'ok  '} ${work}: ${figure.toFixed(2)} ${amounts}; target ${target ?? 'none'}`;
}

const chosen = process.argv.slice(2);
console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}`);
try {
  for (const [name, measure] of Object.entries(GROUPS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    for (const figure of measure()) {
      console.log(show(figure));
      if (misses(figure)) process.exitCode = 1;
    }
  }
} finally {
  rmSync(ROOT, { recursive: true, force: true });
}
