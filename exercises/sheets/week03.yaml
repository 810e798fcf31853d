title:
  en: Minimising errors is NP-hard
  de: Fehlerminimierung ist NP-schwer
# due: 2027-01-29 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: >-
        This sheet takes apart the reduction from MAX-E2-SAT. Each clause becomes nine labelled
        points, and each weight vector becomes a truth assignment.
      de: >-
        Dieses Blatt zerlegt die Reduktion von MAX-E2-SAT in ihre Schritte. Aus jeder Klausel werden
        neun Punkte mit Labels, aus jedem Gewichtsvektor wird eine Belegung.
  - {id: q1, exercise: reduction-sample, points: 3}
  - {id: q2, exercise: clause-cases, points: 3}
  - {id: q3, exercise: repair-zero-weights, points: 3}
  - {id: q4, exercise: reduction-round-trip, points: 4}
  - text:
      en: >-
        Finally, see what goes wrong with other points for a clause, and put the whole proof
        together.
      de: >-
        Zum Schluss untersuchen Sie, was mit anderen Punkten für eine Klausel schiefgeht, und setzen
        den ganzen Beweis zusammen.
  - {id: q5, exercise: break-gadget, points: 4}
  - {id: q6, exercise: hardness-proof, points: 3}
