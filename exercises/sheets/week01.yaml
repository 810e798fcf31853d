title:
  en: Halfspaces and the perceptron
  de: Halbräume und das Perzeptron
# due: 2027-01-15 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        You apply a halfspace, find one yourself, and then let an algorithm find one.

        **By hand:** everything, with a ruler for q2 and a calculator for q5.
        The proof q6 earns bonus points: use it to learn how much detail we expect.
      de: |
        Sie wenden einen Halbraum an, suchen selbst einen und überlassen die Suche dann einem
        Algorithmus.

        **Von Hand:** alles, q2 mit Lineal und q5 mit Taschenrechner.
        Der Beweis q6 bringt Bonuspunkte: Probieren Sie daran aus, wie ausführlich Ihre
        Beweise sein sollen.
  - {id: q1, exercise: classify-points, points: 3, settings: {dimension: 2, size: 12}}
  - id: q2
    exercise: separating-hyperplane
    points: 4
    settings: {dimension: 2, size: 14, difficulty: hard}
  - {id: q3, exercise: homogeneous-lift, points: 4, settings: {dimension: 2, size: 3}}
  - {id: q4, exercise: perceptron-run, points: 5, settings: {dimension: 2, size: 5, updates: 5}}
  - id: q5
    points: 4
    title: {en: The distance from a hyperplane, de: Der Abstand von einer Hyperebene}
    draw:
      w: {from: -4, to: 4, except: 0, size: 3}
      u: {from: -9, to: 9, except: 0}
      x: {from: -6, to: 6, size: 3}
    let:
      excess: dot(w, x) - u
      t: excess / dot(w, w)
    where: [abs(excess) >= 2, "abs(dot(w, x)) != abs(excess)"]
    ask:
      en: |
        The boundary of a halfspace is the hyperplane $E = \{z : \langle w, z \rangle = u\}$.
        Let $w = << w >>$, $u = << u >>$ and $x = << x >>$.
      de: |
        Der Rand eines Halbraums ist die Hyperebene $E = \{z : \langle w, z \rangle = u\}$.
        Es sei $w = << w >>$, $u = << u >>$ und $x = << x >>$.
    parts:
      - ask:
          en: Which point of $E$ is nearest to $x$?
          de: Welcher Punkt von $E$ liegt am nächsten an $x$?
        number: x - t w
        mistakes:
          - number: x + t w
            feedback:
              en: This step leads away from $E$. Check whether your point lies on it.
              de: Dieser Schritt führt von $E$ weg. Prüfen Sie, ob Ihr Punkt auf $E$ liegt.
        solution:
          en: |
            As $w$ is orthogonal to $E$, the point is $x - tw$ for some $t$. It lies on $E$ for
            $t = (\langle w, x \rangle - u) / \|w\|^2 = << t | frac >>$.
          de: |
            Da $w$ senkrecht auf $E$ steht, hat der Punkt die Form $x - tw$. Er liegt auf $E$ für
            $t = (\langle w, x \rangle - u) / \|w\|^2 = << t | frac >>$.
      - ask:
          en: What is the Euclidean distance of $x$ from $E$?
          de: Welchen euklidischen Abstand hat $x$ von $E$?
        number: abs(excess) / norm(w)
        mistakes:
          - number: abs(excess)
            feedback:
              en: Doubling $w$ and $u$ leaves $E$ as it is, but doubles your result.
              de: Verdoppelt man $w$ und $u$, bleibt $E$ gleich, aber Ihr Ergebnis verdoppelt sich.
        solution:
          en: It is $\|tw\| = |\langle w, x \rangle - u| / \|w\|$.
          de: Er beträgt $\|tw\| = |\langle w, x \rangle - u| / \|w\|$.
    hint:
      en: Start at $x$, and walk along $w$ or against it until you meet $E$.
      de: Gehen Sie von $x$ aus in Richtung $w$ oder $-w$, bis Sie auf $E$ treffen.
  - id: q6
    points: 4
    bonus: true
    written:
      en: |
        The halfspace $h_{w,u}$ labels $x \in \mathbb{R}^d$ with $+1$ if $\langle w, x \rangle \ge u$,
        and with $-1$ otherwise.

        (a) Prove: if the convex hull of a finite sample's positive points meets that of its
        negative points, then every halfspace makes an error on the sample.

        (b) Parity labels $x \in \{0, 1\}^d$ with $+1$ if $x$ has an odd number of ones, and with $-1$
        otherwise. Show that for $d \ge 2$ no halfspace gives these labels.
      de: |
        Der Halbraum $h_{w,u}$ gibt $x \in \mathbb{R}^d$ das Label $+1$, falls
        $\langle w, x \rangle \ge u$ gilt, und sonst $-1$.

        (a) Zeigen Sie: Schneidet die konvexe Hülle der positiven Punkte einer endlichen
        Trainingsmenge die der negativen, so macht jeder Halbraum auf ihr einen Fehler.

        (b) Die Parität gibt $x \in \{0, 1\}^d$ das Label $+1$, falls $x$ ungerade viele Einsen hat,
        und sonst $-1$. Zeigen Sie, dass für $d \ge 2$ kein Halbraum diese Labels erzeugt.
    solution:
      en: |
        (a) Let $z = \sum_i \alpha_i p_i = \sum_j \beta_j n_j$ be a convex combination both of the
        positive points $p_i$ and of the negative points $n_j$. Suppose that $h_{w,u}$ makes no error.
        Then $\langle w, z \rangle = \sum_i \alpha_i \langle w, p_i \rangle \ge u$. Likewise
        $\langle w, z \rangle = \sum_j \beta_j \langle w, n_j \rangle < u$, which is strict because
        some $\beta_j$ is positive. This is a contradiction.

        (b) The unit vectors $e_1$ and $e_2$ are positive, and $0$ and $e_1 + e_2$ are negative. Both
        pairs have the midpoint $(e_1 + e_2)/2$. So the hulls meet, and (a) applies.
      de: |
        (a) Sei $z = \sum_i \alpha_i p_i = \sum_j \beta_j n_j$ eine Konvexkombination sowohl der
        positiven Punkte $p_i$ als auch der negativen Punkte $n_j$. Angenommen, $h_{w,u}$ macht keinen
        Fehler. Dann ist $\langle w, z \rangle = \sum_i \alpha_i \langle w, p_i \rangle \ge u$. Ebenso
        ist $\langle w, z \rangle = \sum_j \beta_j \langle w, n_j \rangle < u$, und zwar strikt, weil
        ein $\beta_j$ positiv ist. Das ist ein Widerspruch.

        (b) Die Einheitsvektoren $e_1$ und $e_2$ sind positiv, $0$ und $e_1 + e_2$ sind negativ. Beide
        Paare haben den Mittelpunkt $(e_1 + e_2)/2$. Die Hüllen schneiden sich also, und (a) greift.
    rubric:
      - id: common
        points: 1
        text:
          en: (a) Writes a common point as a convex combination of each class
          de: (a) Schreibt einen gemeinsamen Punkt als Konvexkombination jeder Klasse
      - id: sides
        points: 1
        text:
          en: (a) Shows that it would lie on both sides, once strictly
          de: (a) Zeigt, dass er auf beiden Seiten läge, einmal strikt
      - id: points
        points: 1
        text:
          en: (b) Names suitable points for every $d \ge 2$
          de: (b) Nennt geeignete Punkte für jedes $d \ge 2$
      - id: meet
        points: 1
        text:
          en: (b) Shows that the hulls meet, or derives a contradiction directly
          de: (b) Zeigt, dass sich die Hüllen schneiden, oder findet direkt einen Widerspruch
