title: {en: Every kind of question, de: Jede Art von Frage}
due: 2020-01-15 23:59
solutions: never
variants: 8
questions:
  - {id: q1, exercise: separating-hyperplane, points: 4, settings: {dimension: 2}}
  - {id: q2, exercise: union-bound}
  - id: q3
    draw: {k: {from: 2, to: 9}}
    ask: Write $\sum_{i=1}^{N} << k >> i$ in closed form. ![A line](line.svg)
    formula: k N (N + 1) / 2
    variables: {N: {from: 1, to: 60, step: 1}}
    forbid: sum
  - id: q4
    ask: Which of these can be a growth function?
    choice: {right: [$N + 1$, $2^N$], wrong: [$N!$, $3^N$]}
  - id: q5
    draw: {mu: {from: 2, to: 9}, c: [0.6, 0.7, 0.8]}
    ask: We estimate $\mu = << mu >>$ by $<< c >> \mu$.
    parts:
      - {ask: Give the bias., number: (c - 1) mu, name: bias}
      - {ask: Give its square., number: bias^2}
  - id: q6
    written: Show that rectangles shatter four points.
    points: 4
    solution: Take the corners of a diamond.
    rubric:
      - {id: set, text: Names a fitting set, points: 1}
      - {id: all, text: Covers every labelling, points: 3}
  - {id: q7, exercise: sample-size, points: 2, bonus: true}
