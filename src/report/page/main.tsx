import { render } from 'preact';
import type { IterationDetail } from '../data/iteration.js';
import type { Overview } from '../data/overview.js';
import { Masthead } from './parts/masthead.js';
import { RunPage } from './run-page.js';

const embedded = (name: string): unknown =>
  JSON.parse(document.getElementById(`data-${name}`)?.textContent ?? 'null');

const loadIteration = (iteration: number): Promise<IterationDetail> =>
  Promise.resolve(embedded(`iteration-${iteration}`) as IterationDetail);

render(
  <>
    <Masthead />
    <RunPage run={embedded('overview') as Overview} loadIteration={loadIteration} />
  </>,
  document.body.appendChild(document.createElement('div')),
);
