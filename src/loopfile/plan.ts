export { planOf, type Plan } from './plan/analyse.js';
export { renderPlan } from './plan/render.js';
