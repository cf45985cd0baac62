// Usage: tsx bench/queue/simulate.ts [items] [budget in dollars]
import { Simulation, type NightFigures } from './simulation.js';

const [count = 5000, budgetUsd] = process.argv.slice(2).map(Number);
const simulation = new Simulation(count, budgetUsd);
const nights: NightFigures[] = [];
do nights.push(await simulation.night());
while (nights.at(-1)?.left && nights.at(-1)?.jobs);
console.table(nights);
