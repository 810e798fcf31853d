title:
  en: Separating by linear programming
  de: Trennen mit linearer Programmierung
# due: 2027-01-29 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        With a tiny margin, the perceptron may take very long. A linear program finds a separating
        halfspace in polynomial time, if there is one.

        **By hand:** q1 to q3 and q5, with a calculator. **On the computer:** q4, for example with
        `scipy.optimize.linprog`. Read what it assumes about the variables unless you give it `bounds`.
      de: |
        Bei winzigem Margin kann das Perzeptron sehr lange brauchen. Ein lineares Programm findet einen
        trennenden Halbraum in Polynomialzeit, sofern es einen gibt.

        **Von Hand:** q1 bis q3 und q5, mit Taschenrechner. **Am Rechner:** q4, etwa mit
        `scipy.optimize.linprog`. Lesen Sie nach, was es ohne `bounds` über die Variablen annimmt.
  - id: q1
    exercise: lp-outcome
    points: 3
    settings: {variables: 2, constraints: 5, outcome: feasible}
  - {id: q2, exercise: separation-lp, points: 3, settings: {dimension: 2, size: 4}}
  - {id: q3, exercise: rescale-separator, points: 4, settings: {dimension: 2, size: 6, widest: true}}
  - id: q4
    exercise: separating-hyperplane
    points: 4
    mode: function
    settings: {dimension: 5, size: 60, difficulty: hard}
  - id: q5
    points: 6
    written:
      en: |
        The program for separation asks for $w$ and $u$ with
        $y^{(i)} (\langle w, x^{(i)} \rangle - u) \ge 1$ for all examples $i$.

        (a) Why would it be useless with $\ge 0$ in place of $\ge 1$?

        (b) For a finite, separable sample it has a solution. Give an infinite sample on the real line
        that a halfspace classifies correctly, but for which it has none. Prove both.

        (c) Suppose that numbers $\lambda_i \ge 0$, not all $0$, satisfy $\sum_i \lambda_i y^{(i)} = 0$
        and $\sum_i \lambda_i y^{(i)} x^{(i)} = 0$ for a finite sample. Prove that the program has no
        solution. Such a $\lambda$ is called a *Farkas vector*.
      de: |
        Das Programm zur Trennung sucht $w$ und $u$ mit
        $y^{(i)} (\langle w, x^{(i)} \rangle - u) \ge 1$ für alle Beispiele $i$.

        (a) Warum wäre es mit $\ge 0$ statt $\ge 1$ nutzlos?

        (b) Für eine endliche, separierbare Trainingsmenge hat es eine Lösung. Geben Sie eine
        unendliche Trainingsmenge auf der reellen Achse an, die ein Halbraum korrekt klassifiziert, für
        die es aber keine hat. Beweisen Sie beides.

        (c) Für eine endliche Trainingsmenge gebe es Zahlen $\lambda_i \ge 0$, nicht alle $0$, mit
        $\sum_i \lambda_i y^{(i)} = 0$ und $\sum_i \lambda_i y^{(i)} x^{(i)} = 0$. Zeigen Sie, dass das
        Programm keine Lösung hat. Ein solches $\lambda$ heißt *Farkas-Vektor*.
    solution:
      en: |
        (a) Then $w = 0$, $u = 0$ solves it for every sample, although $h_{0,0}$ labels every point
        with $+1$.

        (b) Label $0$ with $+1$, and $-1/n$ with $-1$ for all $n \ge 1$. The halfspace $x \ge 0$ makes
        no error. The constraints are $-u \ge 1$ and $w/n + u \ge 1$. Their sum gives $w \ge 2n$ for
        all $n$, which no real $w$ satisfies.

        (c) Suppose that $(w, u)$ is a solution. Multiply constraint $i$ by $\lambda_i \ge 0$, and add
        them up:

        $$\Bigl\langle w, \sum_i \lambda_i y^{(i)} x^{(i)} \Bigr\rangle - u \sum_i \lambda_i y^{(i)} \ge \sum_i \lambda_i.$$

        The left side is $0$ and the right side is positive, which is a contradiction.
      de: |
        (a) Dann wäre $w = 0$, $u = 0$ für jede Trainingsmenge eine Lösung, obwohl $h_{0,0}$ jedem
        Punkt das Label $+1$ gibt.

        (b) Der Punkt $0$ erhält das Label $+1$, die Punkte $-1/n$ für alle $n \ge 1$ erhalten $-1$.
        Der Halbraum $x \ge 0$ macht keinen Fehler. Die Bedingungen lauten $-u \ge 1$ und
        $w/n + u \ge 1$. Ihre Summe ergibt $w \ge 2n$ für alle $n$, und das erfüllt kein reelles $w$.

        (c) Angenommen, $(w, u)$ ist eine Lösung. Wir multiplizieren Bedingung $i$ mit
        $\lambda_i \ge 0$ und summieren:

        $$\Bigl\langle w, \sum_i \lambda_i y^{(i)} x^{(i)} \Bigr\rangle - u \sum_i \lambda_i y^{(i)} \ge \sum_i \lambda_i.$$

        Die linke Seite ist $0$, die rechte positiv. Das ist ein Widerspruch.
    rubric:
      - id: zero
        points: 1
        text:
          en: (a) Names a solution that does not separate, such as $w = 0$, $u = 0$
          de: (a) Nennt eine Lösung, die nicht trennt, etwa $w = 0$, $u = 0$
      - id: sample
        points: 1
        text:
          en: (b) Gives a fitting sample, and a halfspace without errors
          de: (b) Gibt eine passende Trainingsmenge und einen fehlerfreien Halbraum an
      - id: infeasible
        points: 2
        text:
          en: (b) Proves that no $(w, u)$ meets all constraints
          de: (b) Beweist, dass kein $(w, u)$ alle Bedingungen erfüllt
      - id: sum
        points: 1
        text:
          en: (c) Adds up the constraints with the weights $\lambda_i \ge 0$
          de: (c) Summiert die Bedingungen mit den Gewichten $\lambda_i \ge 0$
      - id: contradiction
        points: 1
        text:
          en: (c) Reaches $0 \ge \sum_i \lambda_i > 0$
          de: (c) Erhält $0 \ge \sum_i \lambda_i > 0$
