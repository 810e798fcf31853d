title:
  en: Minimising errors is NP-hard
  de: Fehlerminimierung ist NP-schwer
# due: 2027-02-12 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        You run the reduction from MAX-E2-SAT and assemble its proof. Then you design a reduction of
        your own, and see where the hardness ends.

        **By hand:** q2 to q4. **On the computer:** q1, where a program builds the sample and searches
        for the weights, and likewise the bonus question q5.
      de: |
        Sie führen die Reduktion von MAX-E2-SAT aus und setzen ihren Beweis zusammen. Dann entwerfen
        Sie eine eigene Reduktion und sehen, wo das Problem leicht wird.

        **Von Hand:** q2 bis q4. **Am Rechner:** q1; dort baut ein Programm die Trainingsmenge und
        sucht die Gewichte. Ebenso die Bonusaufgabe q5.
  - {id: q1, exercise: reduction-round-trip, points: 4, settings: {variables: 7, clauses: 18}}
  - {id: q2, exercise: hardness-proof, points: 4, settings: {false_steps: 7}}
  - {id: q3, exercise: design-a-gadget, points: 6, settings: {variables: 2, degree: 2}}
  - id: q4
    points: 6
    written:
      en: |
        (a) Give an algorithm that finds a halfspace $h_{w,u}$ of least training error for $m$ labelled
        points on the real line, in $O(m \log m)$ steps. A point may occur several times, also with
        different labels. Prove its correctness and its running time.

        (b) Why does neither this algorithm, nor the linear program for separation, contradict the
        NP-hardness of minimising the training error?
      de: |
        (a) Geben Sie einen Algorithmus an, der zu $m$ Punkten mit Labels auf der reellen Achse in
        $O(m \log m)$ Schritten einen Halbraum $h_{w,u}$ mit kleinstem Trainingsfehler findet. Ein Punkt
        darf mehrfach vorkommen, auch mit verschiedenen Labels. Beweisen Sie Korrektheit und Laufzeit.

        (b) Warum widerspricht weder dieser Algorithmus noch das lineare Programm zur Trennung der
        NP-Schwere der Fehlerminimierung?
    solution:
      en: |
        (a) Sort the sample. Let $z_1 < \dots < z_r$ be its distinct points, and let $z_j$ occur $p_j$
        times with the label $+1$ and $n_j$ times with $-1$.

        The set $\{x : wx \ge u\}$ is a ray, the whole line or empty. So for some $j$ in
        $\{0, \dots, r\}$, its points of the sample are either $z_{j+1}, \dots, z_r$ or
        $z_1, \dots, z_j$. Each such choice comes from a halfspace: $(w, u) = (1, z_{j+1})$,
        $(w, u) = (-1, -z_j)$, or $(w, u) = (0, 1)$ if it is empty.

        Let $E_j$ count the errors of the first choice. The second has the opposite labels, and so
        $m - E_j$ errors. Now $E_0 = \sum_j n_j$ and $E_j = E_{j-1} + p_j - n_j$. One pass gives all
        $2(r + 1)$ counts, and we return a halfspace with the least. Sorting takes $O(m \log m)$ steps,
        and the rest $O(m)$.

        (b) The reduction needs a dimension for each variable, so it says nothing about a fixed
        dimension. The linear program finds a halfspace only if there is one without errors. The
        reduction's samples have none in $\mathcal{H}_0$, as no $h_w$ labels both $e_i$ and $-e_i$
        with $-1$.
      de: |
        (a) Wir sortieren die Trainingsmenge. Ihre verschiedenen Punkte seien $z_1 < \dots < z_r$, und
        $z_j$ komme $p_j$-mal mit dem Label $+1$ und $n_j$-mal mit $-1$ vor.

        Die Menge $\{x : wx \ge u\}$ ist ein Strahl, die ganze Achse oder leer. Für ein $j$ aus
        $\{0, \dots, r\}$ enthält sie also entweder genau $z_{j+1}, \dots, z_r$ oder genau
        $z_1, \dots, z_j$. Jede solche Wahl stammt von einem Halbraum: $(w, u) = (1, z_{j+1})$,
        $(w, u) = (-1, -z_j)$ oder, wenn sie leer ist, $(w, u) = (0, 1)$.

        Sei $E_j$ die Fehlerzahl der ersten Wahl. Die zweite hat die umgekehrten Labels, also
        $m - E_j$ Fehler. Es gilt $E_0 = \sum_j n_j$ und $E_j = E_{j-1} + p_j - n_j$. Ein Durchlauf
        liefert alle $2(r + 1)$ Fehlerzahlen, und wir geben einen Halbraum mit der kleinsten aus. Das
        Sortieren kostet $O(m \log m)$ Schritte, der Rest $O(m)$.

        (b) Die Reduktion braucht für jede Variable eine Dimension und sagt daher nichts über eine
        feste Dimension. Das lineare Programm findet nur dann einen Halbraum, wenn es einen
        fehlerfreien gibt. Für die Trainingsmengen der Reduktion gibt es in $\mathcal{H}_0$ keinen,
        denn kein $h_w$ gibt sowohl $e_i$ als auch $-e_i$ das Label $-1$.
    rubric:
      - id: candidates
        points: 2
        text:
          en: (a) Shows that the cuts between distinct points, in both directions, are all cases
          de: (a) Zeigt, dass die Schnitte zwischen verschiedenen Punkten in beiden Richtungen genügen
      - id: sweep
        points: 2
        text:
          en: (a) Counts the errors of all of them in $O(m \log m)$ steps
          de: (a) Zählt die Fehler aller Kandidaten in $O(m \log m)$ Schritten
      - id: dimension
        points: 1
        text:
          en: (b) Says that the dimension grows in the reduction
          de: (b) Erkennt, dass die Dimension in der Reduktion wächst
      - id: separable
        points: 1
        text:
          en: (b) Says that the linear program solves only the separable case
          de: (b) Erkennt, dass das lineare Programm nur den separierbaren Fall löst
      - id: ties
        points: -0.5
        text:
          en: (a) Cuts between two copies of one point
          de: (a) Schneidet zwischen zwei Kopien desselben Punkts
  - id: q5
    exercise: break-gadget
    points: 4
    bonus: true
    settings: {variables: 3, clauses: 3, faults: 2}
