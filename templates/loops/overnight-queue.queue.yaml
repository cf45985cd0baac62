# Each item runs the loop in a checkout of its own, and a verified one ends on the branch loopseal/<id>.
budget_usd: 25

# To take goals from issues too:
# issues: { label: loopseal }

queue:
  - id: empty-input
    goal: Find one function that mishandles empty input, and fix it.
