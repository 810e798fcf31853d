title:
  en: Growth functions
  de: Wachstumsfunktionen
# due: 2027-03-05 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        A class with infinitely many hypotheses still labels $N$ points in only finitely many ways.
        Their number will take the place of $M$ in the union bound.

        **By hand:** q2 to q4, with a calculator. **On the computer:** q1, by trying all subsets of
        the points.
      de: |
        Auch eine Klasse mit unendlich vielen Hypothesen erzeugt auf $N$ Punkten nur endlich viele
        Dichotomien. Ihre Anzahl wird in der Vereinigungsschranke an die Stelle von $M$ treten.

        **Von Hand:** q2 bis q4, mit Taschenrechner. **Am Rechner:** q1, durch Ausprobieren aller
        Teilmengen der Punkte.
  - id: q1
    exercise: table-dimension
    points: 4
    settings: {operation: none, points: 8, rows: 20, dimension: 3, growth: true}
  - {id: q2, exercise: growth-function, points: 5, settings: {family: intervals, largest_k: 5}}
  - {id: q3, exercise: growth-formula, points: 4, settings: {family: short-intervals}}
  - id: q4
    points: 7
    written:
      en: |
        Let $m_H(N)$ be the largest number of dichotomies that a class $H$ produces on $N$ points.

        (a) Prove that $m_H(N + K) \le m_H(N)\, m_H(K)$ for all $N, K \ge 1$.

        (b) Deduce: if $m_H(k) < 2^k$, then $m_H(N) < 2^N$ for all $N \ge k$.

        (c) Let $H$ hold the convex sets in the plane, each of which labels its own points with $+1$.
        How many dichotomies does $H$ produce on $N$ distinct points of a line? What is $m_H(N)$?
        Prove both answers.
      de: |
        Sei $m_H(N)$ die größte Anzahl von Dichotomien, die eine Klasse $H$ auf $N$ Punkten erzeugt.

        (a) Zeigen Sie $m_H(N + K) \le m_H(N)\, m_H(K)$ für alle $N, K \ge 1$.

        (b) Folgern Sie: Ist $m_H(k) < 2^k$, so gilt $m_H(N) < 2^N$ für alle $N \ge k$.

        (c) Nun bestehe $H$ aus den konvexen Mengen der Ebene; jede gibt ihren Punkten das Label $+1$.
        Wie viele Dichotomien erzeugt $H$ auf $N$ verschiedenen Punkten einer Geraden? Was ist
        $m_H(N)$? Beweisen Sie beide Antworten.
    solution:
      en: |
        (a) Take any $N + K$ points. A dichotomy on them is determined by its labels on the first $N$
        and on the last $K$. These are dichotomies of $H$ too, so there are at most $m_H(N)\, m_H(K)$
        such pairs. As this holds for all points, it holds for the maximum.

        (b) For $N > k$, part (a) gives $m_H(N) \le m_H(k)\, m_H(N - k) < 2^k \cdot 2^{N-k} = 2^N$.

        (c) With two points, a convex set holds all between them. So on a line the positive points are
        consecutive, and each such block is cut out by a segment. A non-empty block is given by two of
        the $N + 1$ gaps before, between and after the points. With the empty one, that makes
        $\binom{N+1}{2} + 1$ dichotomies.

        Now put the $N$ points on a circle. None lies in the convex hull of the others, because the
        tangent at it has all others strictly on one side. So the convex hull of any subset holds just
        that subset of the points, and $m_H(N) = 2^N$.
      de: |
        (a) Wir betrachten beliebige $N + K$ Punkte. Eine Dichotomie auf ihnen ist durch ihre Labels auf
        den ersten $N$ und den letzten $K$ bestimmt. Das sind ebenfalls Dichotomien von $H$, also gibt
        es höchstens $m_H(N)\, m_H(K)$ solche Paare. Da das für alle Punkte gilt, gilt es auch für das
        Maximum.

        (b) Für $N > k$ liefert (a) $m_H(N) \le m_H(k)\, m_H(N - k) < 2^k \cdot 2^{N-k} = 2^N$.

        (c) Mit zwei Punkten enthält eine konvexe Menge alle dazwischen. Auf einer Geraden folgen die
        positiven Punkte also aufeinander, und jeden solchen Block erzeugt eine Strecke. Ein nichtleerer
        Block ist durch zwei der $N + 1$ Lücken vor, zwischen und nach den Punkten gegeben. Mit dem
        leeren sind das $\binom{N+1}{2} + 1$ Dichotomien.

        Nun legen wir die $N$ Punkte auf einen Kreis. Keiner liegt in der konvexen Hülle der übrigen,
        denn diese liegen alle strikt auf einer Seite seiner Tangente. Die konvexe Hülle einer Teilmenge
        enthält von den Punkten also genau diese Teilmenge, und es ist $m_H(N) = 2^N$.
    rubric:
      - id: pairs
        points: 2
        text:
          en: (a) Splits each dichotomy into two, for arbitrary points
          de: (a) Zerlegt jede Dichotomie in zwei, für beliebige Punkte
      - id: break
        points: 1
        text:
          en: (b) Uses (a) with $m_H(N - k) \le 2^{N-k}$
          de: (b) Nutzt (a) mit $m_H(N - k) \le 2^{N-k}$
      - id: line
        points: 2
        text:
          en: (c) Counts the blocks on a line, the empty one included
          de: (c) Zählt die Blöcke auf einer Geraden, auch den leeren
      - id: circle
        points: 2
        text:
          en: (c) Gives $N$ points with all $2^N$ dichotomies, and a set for each
          de: (c) Gibt $N$ Punkte mit allen $2^N$ Dichotomien an, und zu jeder eine Menge
