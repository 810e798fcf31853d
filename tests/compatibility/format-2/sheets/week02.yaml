due: 2020-01-22 23:59
variants: 4
questions:
  - {id: q1, code: errors.py, points: 2, ask: Count where `guess` differs from `y`.}
