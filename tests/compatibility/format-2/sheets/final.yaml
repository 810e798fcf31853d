exam: true
duration: 45
variants: 4
questions:
  - {id: q1, exercise: true-error, points: 6}
  - {id: q2, written: Show that intervals shatter no three points., points: 4}
