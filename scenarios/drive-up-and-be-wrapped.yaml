# yaml-language-server: $schema=../disembark.schema.json
#
# If I drive up, the Hormagaunts can run round my Rhino before it is wrecked. What does that cost me?
#
# `place` moves an enemy unit in the middle of a play. Its ring is measured from where the hull is by then.
title: What does being wrapped cost me?
faction: World Eaters

transport: {datasheet: Chaos Rhino, name: Rhino, at: [14, 22]}
passengers: [{datasheet: Khorne Berzerkers, name: Berzerkers, count: 10}]

enemies:
  - {name: Hormagaunts, base: 28.5mm, line: {gap: 20, count: 20}}

plays:
  - name: Wrecked in the open
    steps:
      - move: {unit: Rhino, toward: Hormagaunts}
      - destroyed
      - nextTurn
      - move: {toward: Hormagaunts}
      - charge: Hormagaunts

  # The squad comes out engaged, so it can neither move nor charge.
  - name: Wrapped and wrecked
    steps:
      - move: {unit: Rhino, toward: Hormagaunts}
      - place: {unit: Hormagaunts, ring: {gap: 2, count: 20}}
      - destroyed
      - nextTurn
      - move: {toward: Hormagaunts}
      - charge: Hormagaunts
