title: A stored sheet
due: 2020-01-15 23:59
variants: 4
questions:
  - text: Read this first.
  - {id: q1, exercise: separating-hyperplane, points: 4, settings: {dimension: 2, size: 6}}
  - {id: q2, exercise: generalization-bound, points: 2, mode: function}
  - {id: q3, exercise: max-e2-sat, instance: {variables: 3, clauses: [[1, 2], [-1, -2], [-2, -3], [-1, 3]]}}
  - {id: q4, written: Explain., points: 3}
