title:
  en: The VC dimension
  de: Die VC-Dimension
# due: 2027-03-12 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        A lower bound on the VC dimension needs one set of points and all its labellings. An upper
        bound needs all sets, and one labelling of each. You do both for halfspaces, and then choose
        the points yourself.

        **By hand:** q1 and q3 to q5, with squared paper. **On the computer:** q2, which is a system of
        linear equations.
      de: |
        Eine untere Schranke für die VC-Dimension braucht eine Punktmenge und alle ihre Dichotomien.
        Eine obere braucht alle Punktmengen und zu jeder eine Dichotomie. Sie führen beides für
        Halbräume durch und wählen die Punkte dann selbst.

        **Von Hand:** q1 und q3 bis q5, mit kariertem Papier. **Am Rechner:** q2, ein lineares
        Gleichungssystem.
  - id: q1
    points: 2
    title: {en: "One set, or all?", de: "Eine Menge oder alle?"}
    draw: {d: {from: 3, to: 9}}
    ask:
      en: A class $H$ on an infinite input set has VC dimension $<< d >>$. What follows?
      de: Eine Klasse $H$ auf einer unendlichen Inputmenge hat die VC-Dimension $<< d >>$. Was folgt daraus?
    choice:
      show: 6
      right:
        - en: On some set of $<< d - 1 >>$ points, $H$ produces all dichotomies.
          de: Auf mindestens einer Menge von $<< d - 1 >>$ Punkten erzeugt $H$ alle Dichotomien.
        - en: On every set of $<< d + 2 >>$ points, some dichotomy is missing.
          de: Auf jeder Menge von $<< d + 2 >>$ Punkten fehlt eine Dichotomie.
        - en: $H$ has at least $<< 2^d >>$ hypotheses.
          de: $H$ hat mindestens $<< 2^d >>$ Hypothesen.
        - en: No subclass of $H$ has VC dimension $<< d + 1 >>$.
          de: Keine Teilklasse von $H$ hat die VC-Dimension $<< d + 1 >>$.
      wrong:
        - text:
            en: On every set of $<< d >>$ points, $H$ produces all dichotomies.
            de: Auf jeder Menge von $<< d >>$ Punkten erzeugt $H$ alle Dichotomien.
          feedback:
            en: Think of half-planes, and three points on a line.
            de: Denken Sie an Halbebenen und drei Punkte auf einer Geraden.
        - en: On some set of $<< d >>$ points, a dichotomy is missing.
          de: Auf mindestens einer Menge von $<< d >>$ Punkten fehlt eine Dichotomie.
        - en: $H$ is finite.
          de: $H$ ist endlich.
        - en: No hypothesis labels $<< d + 1 >>$ points with $+1$.
          de: Keine Hypothese gibt $<< d + 1 >>$ Punkten das Label $+1$.
    solution:
      en: |
        Some set of $<< d >>$ points is shattered. That takes $<< 2^d >>$ hypotheses, and its subsets
        are shattered too. No larger set is, by $H$ or by a subclass. Other sets of $<< d >>$
        points may be shattered or not: all sets of at most $<< d >>$ points form a class that shatters
        each, and halfspaces in $\mathbb{R}^{<< d - 1 >>}$ fail on a line. Halfspaces also refute the
        other claims.
      de: |
        Auf einer Menge von $<< d >>$ Punkten entstehen alle Dichotomien. Das erfordert $<< 2^d >>$
        Hypothesen und gilt auch für ihre Teilmengen. Auf keiner größeren Menge gelingt es, weder $H$
        noch einer Teilklasse. Für andere Mengen von $<< d >>$ Punkten folgt nichts: Der Klasse aller
        höchstens $<< d >>$-elementigen Mengen gelingt es auf jeder, den Halbräumen im
        $\mathbb{R}^{<< d - 1 >>}$ auf einer Geraden nicht. Halbräume widerlegen auch die übrigen
        Aussagen.
  - {id: q2, exercise: shatter-points, points: 3, settings: {dimension: 3, labellings: 3}}
  - id: q3
    exercise: unrealisable-labelling
    points: 4
    settings: {dimension: 3, idle_point: false}
  - {id: q4, exercise: shatter-your-points, points: 5, settings: {family: squares, proof: true}}
  - id: q5
    points: 6
    written:
      en: |
        A box $[a_1, b_1] \times \dots \times [a_d, b_d]$ labels its points with $+1$, and the rest of
        $\mathbb{R}^d$ with $-1$. Determine the VC dimension of the class of all boxes in
        $\mathbb{R}^d$. Prove both the lower and the upper bound. It helps to start with $d = 2$.
      de: |
        Ein Quader $[a_1, b_1] \times \dots \times [a_d, b_d]$ gibt seinen Punkten das Label $+1$ und
        dem Rest des $\mathbb{R}^d$ das Label $-1$. Bestimmen Sie die VC-Dimension der Klasse aller
        Quader im $\mathbb{R}^d$. Beweisen Sie die untere und die obere Schranke. Beginnen Sie am besten
        mit $d = 2$.
    solution:
      en: |
        The VC dimension is $2d$.

        *Lower bound.* Take the $2d$ points $\pm e_1, \dots, \pm e_d$, and any subset $T$ of them. Put
        $b_i = 1$ if $e_i \in T$, and $b_i = 1/2$ otherwise. Put $a_i = -1$ if $-e_i \in T$, and $a_i = -1/2$
        otherwise. Every interval holds $0$, so only coordinate $i$ decides whether $e_i$ or $-e_i$ is
        in the box. Hence the box holds just the points of $T$.

        *Upper bound.* Take any $2d + 1$ points. For each coordinate, choose one point where it is
        smallest and one where it is largest. At most $2d$ points are chosen, so some point $z$ is not.
        Each coordinate of $z$ lies between those of two chosen points, so a box that holds all chosen
        points holds $z$. Thus no box labels $z$ with $-1$ and all others with $+1$. A larger set is not
        shattered either, as its subsets would be.
      de: |
        Die VC-Dimension ist $2d$.

        *Untere Schranke.* Wir nehmen die $2d$ Punkte $\pm e_1, \dots, \pm e_d$ und eine beliebige
        Teilmenge $T$ davon. Wir setzen $b_i = 1$, falls $e_i \in T$, und sonst $b_i = 1/2$; ebenso
        $a_i = -1$, falls $-e_i \in T$, und sonst $a_i = -1/2$. Jedes Intervall enthält $0$, also
        entscheidet allein Koordinate $i$, ob $e_i$ oder $-e_i$ im Quader liegt. Er enthält daher genau
        die Punkte aus $T$.

        *Obere Schranke.* Gegeben seien beliebige $2d + 1$ Punkte. Zu jeder Koordinate wählen wir einen
        Punkt, bei dem sie am kleinsten, und einen, bei dem sie am größten ist. Das sind höchstens $2d$
        Punkte, also bleibt ein Punkt $z$ übrig. Jede Koordinate von $z$ liegt zwischen denen zweier
        gewählter Punkte, daher enthält ein Quader mit allen gewählten Punkten auch $z$. Kein Quader
        gibt also $z$ das Label $-1$ und allen anderen $+1$. Dann fehlt auch auf jeder größeren
        Menge eine Dichotomie.
    rubric:
      - id: set
        points: 1
        text:
          en: Names $2d$ points that are shattered
          de: Nennt $2d$ Punkte, auf denen alle Dichotomien entstehen
      - id: boxes
        points: 2
        text:
          en: Gives a box for every labelling of them
          de: Gibt zu jeder Dichotomie einen Quader an
      - id: extremes
        points: 2
        text:
          en: Finds, among any $2d + 1$ points, one in the bounding box of the others
          de: Findet unter beliebigen $2d + 1$ Punkten einen im kleinsten Quader um die übrigen
      - id: labelling
        points: 1
        text:
          en: Names the labelling that is impossible
          de: Nennt die unmögliche Dichotomie
      - id: ties
        points: -0.5
        text:
          en: Assumes that the extreme points are unique
          de: Setzt voraus, dass die extremen Punkte eindeutig sind
      - id: plane
        points: -2
        text:
          en: Does these steps only for $d = 2$
          de: Führt diese Schritte nur für $d = 2$ aus
