# yaml-language-server: $schema=../schema/loopfile.schema.json
name: loopseal
goal: Make the type check and the lint pass, without changing behaviour.
precheck: true
protect: [tests, eslint.config.js, tsconfig.json, .dependency-cruiser.js]
agents:
  worker: { adapter: claude-code, model: sonnet }
graph:
  fix: { role: executor, agent: worker }
  types: { role: tester, after: fix, run: npm run typecheck }
  lint: { role: tester, after: types, run: npm run lint }
rails: { max_iterations: 3, max_cost_usd: 3 }
