title:
  en: Sauer's lemma
  de: Das Lemma von Sauer
# due: 2027-03-19 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        A growth function is either $2^N$ throughout, or bounded by a polynomial. That limits how large
        a class can be, and how much it gains from being combined with others.

        **By hand:** q1, with a calculator, and q4. **On the computer:** q3, and checking your class
        for q2.
      de: |
        Eine Wachstumsfunktion ist entweder überall $2^N$ oder durch ein Polynom beschränkt. Das
        begrenzt, wie groß eine Klasse sein kann und wie viel sie durch Kombination mit anderen gewinnt.

        **Von Hand:** q1 mit Taschenrechner, und q4. **Am Rechner:** q3 und das Prüfen Ihrer Klasse
        für q2.
  - {id: q1, exercise: sauer-bound, points: 4, settings: {functions: 6, form: tables}}
  - {id: q2, exercise: build-a-class, points: 5, settings: {points: 6, dimension: 2, sauer: strict}}
  - id: q3
    points: 4
    title: {en: Intersections of halfspaces, de: Schnitte von Halbräumen}
    draw: {n: {from: 2, to: 30}, k: {from: 3, to: 12}}
    let:
      d: n + 1
      # Where 2^N meets (eN/d)^c, by three of Newton's steps from the right.
      N0: 12 c
      N1: c ln(N0/d) / (ln(2) - c/N0)
      N2: c ln(N1/d) / (ln(2) - c/N1)
      N3: c ln(N2/d) / (ln(2) - c/N2)
      last: floor(N3)
    ask:
      en: |
        Let $H$ be the class of halfspaces $h_{w,u}$ in $\mathbb{R}^{<< n >>}$, and $d$ its VC
        dimension. By Sauer's lemma, $m_H(N) \le (eN/d)^d$ for $N \ge d$. A hypothesis of the class $G$
        consists of $<< k >>$ halfspaces, and labels a point with $+1$ if they all do.
      de: |
        Sei $H$ die Klasse der Halbräume $h_{w,u}$ im $\mathbb{R}^{<< n >>}$ und $d$ ihre VC-Dimension.
        Nach dem Lemma von Sauer gilt $m_H(N) \le (eN/d)^d$ für $N \ge d$. Eine Hypothese der Klasse $G$
        besteht aus $<< k >>$ Halbräumen und gibt einem Punkt das Label $+1$, wenn alle es tun.
    parts:
      - ask:
          en: |
            Count the ways to choose a dichotomy for each halfspace in turn. This gives
            $m_G(N) \le (eN/d)^c$. What is the number $c$?
          de: |
            Zählen Sie die Möglichkeiten, der Reihe nach für jeden Halbraum eine Dichotomie zu wählen.
            Das ergibt $m_G(N) \le (eN/d)^c$. Welche Zahl ist $c$?
        number: k d
        name: c
        tolerance: 0
        mistakes:
          - number: k n
            feedback:
              en: These halfspaces have a threshold. What is their VC dimension?
              de: Diese Halbräume haben einen Schwellenwert. Was ist ihre VC-Dimension?
        solution:
          en: The $<< k >>$ dichotomies determine that of $G$, so $m_G(N) \le m_H(N)^{<< k >>}$. Here $d = << d >>$.
          de: Die $<< k >>$ Dichotomien bestimmen die von $G$, also ist $m_G(N) \le m_H(N)^{<< k >>}$. Hier ist $d = << d >>$.
      - ask:
          en: Which is the least whole upper bound on the VC dimension of $G$ that this inequality gives?
          de: Welches ist die kleinste ganzzahlige obere Schranke für die VC-Dimension von $G$, die diese Ungleichung liefert?
        points: 3
        number: last
        tolerance: 0
        mistakes:
          - number: last + 1
            feedback:
              en: That is a break point. What does it say about the VC dimension?
              de: Das ist ein Breakpoint. Was folgt daraus für die VC-Dimension?
        solution:
          en: |
            If $G$ shatters $N \ge d$ points, then $2^N \le (eN/d)^c$. Compare the logarithms for
            $N = d, d + 1, \dots$: it first fails at $N = << last + 1 >>$, so that is a break point.
          de: |
            Erzeugt $G$ auf $N \ge d$ Punkten alle Dichotomien, so ist $2^N \le (eN/d)^c$. Wir vergleichen
            die Logarithmen für $N = d, d + 1, \dots$: Zuerst scheitert das bei $N = << last + 1 >>$, das
            ist also ein Breakpoint.
  - id: q4
    points: 7
    written:
      en: |
        Two classes $H_1$ and $H_2$ on the same inputs each have VC dimension at most $d$. The class
        $H_1 \cup H_2$ holds the hypotheses of both.

        (a) Prove with Sauer's lemma that its VC dimension is at most $2d + 1$.

        (b) Show that for every $d$, two such classes reach $2d + 1$.
      de: |
        Zwei Klassen $H_1$ und $H_2$ auf derselben Inputmenge haben jeweils höchstens die VC-Dimension
        $d$. Die Klasse $H_1 \cup H_2$ enthält die Hypothesen beider.

        (a) Zeigen Sie mit dem Lemma von Sauer, dass ihre VC-Dimension höchstens $2d + 1$ ist.

        (b) Zeigen Sie, dass es für jedes $d$ zwei solche Klassen gibt, die $2d + 1$ erreichen.
    solution:
      en: |
        (a) Let $N = 2d + 2$. A dichotomy of the union comes from $H_1$ or from $H_2$. By Sauer's lemma
        and $\binom{N}{i} = \binom{N}{N-i}$, their number on $N$ points is at most

        $$2 \sum_{i=0}^{d} \binom{N}{i} = \sum_{i=0}^{d} \binom{N}{i} + \sum_{i=d+2}^{N} \binom{N}{i} = 2^N - \binom{N}{d+1} < 2^N.$$

        So $2d + 2$ is a break point.

        (b) Take $2d + 1$ inputs. Let $H_1$ hold all labellings with at most $d$ positive points, and
        $H_2$ all with at most $d$ negative points. On any $d + 1$ points, $H_1$ lacks the labelling
        that is all positive, and $H_2$ the one that is all negative. So both have VC dimension at most
        $d$. But every labelling of $2d + 1$ points uses one of the labels at most $d$ times. So the
        union shatters them.
      de: |
        (a) Sei $N = 2d + 2$. Eine Dichotomie der Vereinigung stammt von $H_1$ oder von $H_2$. Nach dem
        Lemma von Sauer und wegen $\binom{N}{i} = \binom{N}{N-i}$ ist ihre Anzahl auf $N$ Punkten
        höchstens

        $$2 \sum_{i=0}^{d} \binom{N}{i} = \sum_{i=0}^{d} \binom{N}{i} + \sum_{i=d+2}^{N} \binom{N}{i} = 2^N - \binom{N}{d+1} < 2^N.$$

        Also ist $2d + 2$ ein Breakpoint.

        (b) Die Inputmenge habe $2d + 1$ Punkte. $H_1$ enthalte alle Dichotomien mit höchstens $d$
        positiven Punkten, $H_2$ alle mit höchstens $d$ negativen. Auf je $d + 1$ Punkten fehlt $H_1$
        die rein positive Dichotomie und $H_2$ die rein negative. Beide haben also höchstens die
        VC-Dimension $d$. Jede Dichotomie auf $2d + 1$ Punkten verwendet aber eines der Labels höchstens
        $d$-mal. Die Vereinigung erzeugt daher alle.
    rubric:
      - id: add
        points: 2
        text:
          en: (a) Bounds the union's dichotomies by twice Sauer's sum
          de: (a) Beschränkt die Dichotomien der Vereinigung durch das Doppelte der Sauer-Summe
      - id: strict
        points: 2
        text:
          en: (a) Shows that this is below $2^N$ for $N = 2d + 2$
          de: (a) Zeigt, dass das für $N = 2d + 2$ kleiner als $2^N$ ist
      - id: classes
        points: 2
        text:
          en: (b) Gives two classes, and shows that each has VC dimension at most $d$
          de: (b) Gibt zwei Klassen an und zeigt, dass jede höchstens die VC-Dimension $d$ hat
      - id: shatters
        points: 1
        text:
          en: (b) Shows that their union shatters $2d + 1$ points
          de: (b) Zeigt, dass die Vereinigung auf $2d + 1$ Punkten alle Dichotomien erzeugt
