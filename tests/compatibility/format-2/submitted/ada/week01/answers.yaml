q3: {"value": "2*N*(N + 1)/2"}
q4: {"value": "b d"}
