name: demo
goal: Make the tests pass by fixing the code.
protect: tests
agents:
  worker: { adapter: shell, command: node agent.mjs }
graph:
  fix: { role: executor, agent: worker }
  test: { role: tester, after: fix, run: node --test }
rails: { max_iterations: 3, max_cost_usd: 1 }
